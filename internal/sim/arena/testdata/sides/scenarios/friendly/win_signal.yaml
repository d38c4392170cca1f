format: instinct/scenario
world: combat
description: With win_signal, killing wins nothing.
duration_s: 4
win_signal: done
spawns: [{creature: guard, id: ward, at: [50, 0]}, {creature: grunt, id: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: grunt, amount: 5000}, {at_s: 3, do: signal, by: ann, target: ward, name: done}]
expect: [{value: outcome, eq: win}, {value: outcome_s, eq: 3}]
