format: instinct/scenario
world: combat
description: One that can hit someone whom it cannot reach stays in the fight, and can be hurt.
duration_s: 15
size_m: [20, 20]
spawns: [{creature: slinger, id: m, at: [5, 0]}]
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: m, amount: 1}, {at_s: 2, do: damage, by: ann, target: m, amount: 400}]
expect: [{event: reset, count: {max: 0}}, {value: agents.m.hp, eq: 599}]
