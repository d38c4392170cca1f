format: instinct/scenario
world: combat
description: A wipe in mid-transition leaves no adds, no invulnerability and no timer.
duration_s: 30
spawns: [{creature: tyrant, at: [0, 0], params: {enrage_timer: 15}}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [50, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 400}
  - {at_s: 1, do: leave, by: ann}
  - {at_s: 20, do: damage, by: bob, target: tyrant, amount: 100}
expect:
  - {event: reset, agent: tyrant, between_s: [6, 7.5], count: {min: 1, max: 1}}
  - {event: spawn, kind: imp, count: {min: 2, max: 2}}
  - {event: despawn, agent: imp-1, between_s: [1, 7.5]}
  - {event: despawn, agent: imp-2, between_s: [1, 7.5]}
  - {event: enrage, count: {max: 0}}
  - {value: agents.tyrant.hp, eq: 900}
  - {value: agents.tyrant.phase, eq: first}
