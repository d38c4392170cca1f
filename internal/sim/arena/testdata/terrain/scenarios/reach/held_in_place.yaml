format: instinct/scenario
world: combat
description: The stationary and the rooted keep their target, and strike whoever is in reach.
duration_s: 5
size_m: [300, 100]
spawns: [{creature: post, id: post, at: [0, 0]}, {creature: grunt, id: grunt, at: [100, 0]}]
players: [{id: ann, at: [20, 0]}, {id: bob, at: [2, 0]}, {id: cat, at: [120, 0]}, {id: dan, at: [102, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 100}
  - {at_s: 0, do: damage, by: bob, target: post, amount: 1}
  - {at_s: 0, do: damage, by: cat, target: grunt, amount: 100}
  - {at_s: 0, do: apply, by: cat, target: grunt, effect: vines}
expect:
  - {event: damage, agent: post, target: bob, count: {min: 3}}
  - {event: damage, agent: grunt, target: dan, count: {min: 3}}
  - {value: agents.grunt.target, eq: cat}
