# A reset restores the cooldowns in a boss's tree.
format: instinct/scenario
world: combat
duration_s: 14
spawns: [{creature: boaster, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 3, do: teleport, by: ann, to: [300, 0]}, {at_s: 12, do: teleport, by: ann, to: [2, 0]}]
expect: [{event: dialogue, text: boast, count: {min: 2, max: 2}}]
