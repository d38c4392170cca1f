format: instinct/scenario
schema_version: 1
world: combat
description: "stationary_reactive: a quintain hits back at what it can reach, and stops 10 s after the last blow."
duration_s: 20
spawns:
  - {creature: quintain, at: [0, 0]}
players:
  - {id: squire, at: [2, 0]}
script:
  - {at_s: 2, do: damage, by: squire, target: quintain, amount: 50}
  - {at_s: 5, do: damage, by: squire, target: quintain, amount: 50}
  - {at_s: 9, do: move, by: squire, to: [10, 0], speed: 4}
expect:
  - {event: ability, between_s: [0, 1.9], count: {max: 0}}
  - {event: damage, agent: quintain, target: squire, count: {min: 3}}
  - {event: ability, between_s: [10, 20], count: {max: 0}}
  - {event: target, agent: quintain, target: null, between_s: [15, 15.2]}
  - {value: agents.quintain.at, eq: [0, 0]}
