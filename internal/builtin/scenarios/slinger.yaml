format: instinct/scenario
schema_version: 1
world: combat
description: "ranged_kite: a slinger backs away from a knight, fires as it goes, and runs when it is nearly dead."
duration_s: 25
obstacles:
  - {at: [-8, 6], radius: 2}
spawns:
  - {creature: reed_slinger, id: slinger, at: [0, 0]}
players:
  - {id: knight, at: [16, 0]}
script:
  - {at_s: 2, do: move, by: knight, to: [4, 0], speed: 5}
  - {at_s: 12, do: damage, by: knight, target: slinger, amount: 220}
expect:
  - {event: action, agent: slinger, name: move_away_from_target, between_s: [3, 5]}
  - {event: damage, agent: slinger, ability: stone, count: {min: 6}}
  - {event: action, agent: slinger, name: flee_from_target, between_s: [12, 12.1]}
  - {event: reset, agent: slinger}
  - {value: agents.slinger.hp, eq: 260}
