format: instinct/scenario
world: combat
description: It keeps the side of an owner who has left.
duration_s: 10
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: ann, params: {aggro_on_sight: true}}]
players: [{id: ann, at: [0, 0]}, {id: bob, at: [3, 0]}]
script: [{at_s: 1, do: leave, by: ann}]
expect: [{event: target, count: {max: 0}}, {value: agents.rex.friendly, eq: true}]
