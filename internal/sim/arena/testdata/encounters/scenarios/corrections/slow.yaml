# A slow on attacks ends with its effect.
format: instinct/scenario
world: combat
duration_s: 6
spawns: [{creature: dazed, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect: [{event: ability, between_s: [4, 4.1]}]
