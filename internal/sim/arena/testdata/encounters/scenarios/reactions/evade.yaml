# An evade ends the fight's runs at once, and reset is heard at home.
format: instinct/scenario
world: combat
duration_s: 8
spawns: [{creature: sulker, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: teleport, by: ann, to: [60, 0]}]
expect: [{event: dialogue, text: given_up, between_s: [3, 3.3]}, {event: dialogue, text: home, between_s: [5, 5.5]}]
