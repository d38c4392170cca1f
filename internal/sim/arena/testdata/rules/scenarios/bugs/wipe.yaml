format: instinct/scenario
world: combat
description: After a wipe the adds are gone, the boss is whole and it never enrages.
duration_s: 40
spawns: [{creature: tyrant, at: [0, 0], params: {enrage_timer: 20}}]
players: [{id: ann, at: [10, 0], max_hp: 25}]
script: [{at_s: 0, do: damage, by: ann, target: tyrant, amount: 400}]
expect:
  - {event: death, agent: ann}
  - {event: reset, agent: tyrant, count: {min: 1, max: 1}}
  - {event: despawn, agent: imp-1, count: {min: 1, max: 1}}
  - {event: despawn, agent: imp-2, count: {min: 1, max: 1}}
  - {event: enrage, count: {max: 0}}
  - {value: agents.tyrant.hp, eq: 1000}
  - {value: agents.tyrant.phase, eq: first}
  - {value: agents.tyrant.at, eq: [0, 0]}
