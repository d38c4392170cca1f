format: instinct/scenario
world: combat
duration_s: 1
size_m: [20000, 20000]
spawns: [{creature: bracken_hound, count: 1000000, respawn_s: 30, patrol: {type: wander, radius: 10}}]
players: [{id: ann, at: [0, 0], role: tank}]
