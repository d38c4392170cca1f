format: instinct/scenario
schema_version: 1
world: combat
description: "stationary_passive: a dummy measures two attackers, outlives more damage than it has hit points, and mends."
duration_s: 15
spawns:
  - {creature: straw_knight, id: dummy, at: [0, 0]}
players:
  - {id: squire, at: [2, 0]}
  - {id: champion, at: [0, 2]}
script:
  - {at_s: 0, do: damage, by: squire, target: dummy, amount: 100}
  - {at_s: 0, do: damage, by: champion, target: dummy, amount: 3000}
  - {at_s: 4, do: damage, by: squire, target: dummy, amount: 100}
  - {at_s: 4, do: damage, by: champion, target: dummy, amount: 3000}
expect:
  - {event: damage, agent: champion, amount: 3000, count: {min: 2, max: 2}}
  - {event: death, count: {max: 0}}
  - {event: action, agent: dummy, name: heal_to_full, between_s: [12, 12.2]}
  - {value: agents.dummy.hp, eq: 5000}
  - {value: agents.dummy.dps.champion, gt: 300}
