format: instinct/scenario
world: combat
description: Enraged, its damage is multiplied, by 5 by default.
duration_s: 9
spawns:
  - {creature: brute, id: a, at: [0, 0], params: {enrage_timer: 3}}
  - {creature: brute, id: b, at: [0, 300], params: {enrage_timer: 3, enrage_damage_multiplier: 2}}
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 300]}]
expect:
  - {event: damage, amount: 10, count: {min: 4, max: 4}}
  - {event: damage, agent: a, amount: 50, count: {min: 3, max: 3}}
  - {event: damage, agent: b, amount: 20, count: {min: 3, max: 3}}
