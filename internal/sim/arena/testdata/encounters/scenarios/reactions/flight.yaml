# Leaving a phase ends the endless scene that its entry began, with its cast. Its finally follows.
format: instinct/scenario
world: combat
duration_s: 12
spawns: [{creature: gazer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [5, 5]}]
script: [{at_s: 1, do: damage, by: ann, target: gazer, amount: 400}]
expect:
  - {event: ability, name: breath, at: [-10, 5], direction_deg: 0}
  - {event: damage, ability: breath, target: bo, count: {min: 2, max: 2}}
  - {event: cancelled, name: breath, count: {min: 1, max: 1}}
  - {event: phase, name: down, between_s: [6, 6.2]}
  - {event: dialogue, text: down, between_s: [6, 6.2]}
  - {event: ability, name: breath, between_s: [6.2, 12], count: {max: 0}}
  - {event: ability, name: swing, between_s: [1.1, 6], count: {max: 0}}
  - {event: ability, name: swing, between_s: [7, 12]}
