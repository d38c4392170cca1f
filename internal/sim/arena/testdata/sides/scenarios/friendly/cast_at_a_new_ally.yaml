format: instinct/scenario
world: combat
description: A cast at a player does not land once its caster has come over, though another enemy keeps it fighting.
duration_s: 10
spawns: [{creature: convert, at: [0, 0]}, {creature: grunt, at: [0, 2]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: convert, amount: 100}
  - {at_s: 0, do: damage, by: grunt, target: convert, amount: 1}
expect:
  - {event: cancelled, agent: convert, why: no_target, between_s: [0.9, 1.2]}
  - {event: damage, agent: convert, target: ann, count: {max: 0}}
  - {event: damage, agent: convert, target: grunt}
