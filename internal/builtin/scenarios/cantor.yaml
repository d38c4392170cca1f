format: instinct/scenario
schema_version: 1
world: combat
description: "support: a cantor heals its guard, loses one hymn to an interrupt, and backs away from a knight."
duration_s: 25
spawns:
  - {creature: belfry_guard, id: guard, at: [0, 0], group: watch}
  - {creature: belfry_cantor, id: cantor, at: [-10, 0], group: watch}
players:
  - {id: knight, at: [3, 0], max_hp: 3000}
script:
  - {at_s: 1, do: damage, by: knight, target: guard, amount: 1500}
  - {at_s: 9, do: interrupt, by: knight, target: cantor}
  - {at_s: 18, do: move, by: knight, to: [-6, 0], speed: 5}
expect:
  - {event: heal, agent: cantor, target: guard, amount: 600, count: {min: 2, max: 2}}
  - {event: interrupted, agent: cantor, name: hymn, count: {min: 1, max: 1}}
  - {event: action, agent: cantor, name: move_away_from_target, between_s: [18, 21]}
  - {event: damage, agent: cantor, target: knight}
  - {value: agents.guard.hp, eq: 2100}
