format: instinct/scenario
world: combat
description: In a fight too it leaves an ally above heal_below_percent alone.
duration_s: 20
spawns: [{creature: acolyte, at: [0, 0], params: {heal_below_percent: 50}}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 400}]
expect:
  - {event: heal, count: {max: 0}}
  - {event: damage, agent: acolyte}
