format: instinct/scenario
schema_version: 1
world: combat
description: "passive_flee: a moth ignores a collector until it is hurt, then flies off and drifts back."
duration_s: 25
spawns:
  - {creature: lantern_moth, id: moth, at: [0, 0]}
players:
  - {id: collector, at: [3, 0]}
script:
  - {at_s: 5, do: damage, by: collector, target: moth, amount: 15}
expect:
  - {event: action, agent: moth, name: flee, between_s: [5, 5.1]}
  - {event: target, agent: moth, between_s: [0, 4.9], count: {max: 0}}
  - {event: ability, count: {max: 0}}
  - {event: reset, agent: moth}
  - {event: action, agent: moth, name: patrol, count: {min: 2, max: 2}}
