format: instinct/scenario
world: combat
description: The death of one who is protected loses the run, though the players go on to kill everything.
duration_s: 3
spawns: [{creature: guard, id: ward, at: [50, 0], protect: true}, {creature: grunt, id: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: grunt, target: ward, amount: 5000}, {at_s: 2, do: damage, by: ann, target: grunt, amount: 5000}]
expect: [{value: outcome, eq: loss}, {value: outcome_s, eq: 1}]
