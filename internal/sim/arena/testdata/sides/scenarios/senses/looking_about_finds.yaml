format: instinct/scenario
world: combat
description: It sees one who has stayed where the noise was made.
duration_s: 8
spawns: [{creature: watch, id: watch, at: [0, 0]}]
players: [{id: ann, at: [-3, 12]}]
script: [{at_s: 1, do: noise, by: ann, at: [0, -5], radius: 12}, {at_s: 1, do: teleport, by: ann, to: [-8, -3]}]
expect: [{event: target, target: ann, between_s: [2, 4.2]}]
