format: instinct/scenario
schema_version: 1
world: combat
description: "passive_until_attacked: an ox grazes, fights back, and bolts with a quarter of its health left."
duration_s: 35
spawns:
  - {creature: moss_ox, id: ox, at: [0, 0]}
players:
  - {id: hunter, at: [8, 0]}
script:
  - {at_s: 5, do: damage, by: hunter, target: ox, amount: 300}
  - {at_s: 15, do: damage, by: hunter, target: ox, amount: 300}
expect:
  - {event: target, agent: ox, between_s: [0, 4.9], count: {max: 0}}
  - {event: damage, agent: ox, target: hunter, between_s: [5, 15], count: {min: 3}}
  - {event: action, agent: ox, name: flee, between_s: [15, 15.1]}
  - {event: reset, agent: ox}
