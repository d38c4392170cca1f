# A walk in a fight has the body. A stun holds it, and the chase goes on afterwards.
format: instinct/scenario
world: combat
duration_s: 9
spawns: [{creature: charger, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 22]}, {id: cy, at: [0, 10]}]
script: [{at_s: 1.5, do: stun, by: ann, target: charger, for_s: 2}]
expect:
  - {event: dialogue, target: bo, between_s: [4, 4.1]}
  - {event: dialogue, target: cy, between_s: [4.3, 4.6]}
  - {event: ability, between_s: [1, 4.5], count: {max: 0}}
  - {event: ability, between_s: [5, 9]}
