# Reactions with an id merge, and the rest are appended.
format: instinct/scenario
world: combat
duration_s: 1
spawns: [{creature: heir, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect: [{event: dialogue, text: old, count: {max: 0}}, {event: dialogue, text: new}, {event: dialogue, text: inherited}, {event: dialogue, text: own}]
