# In a scene the tree neither strikes nor walks, and mechanics pause. Transitions go on.
format: instinct/scenario
world: combat
duration_s: 14
spawns: [{creature: actor, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 2.5, do: teleport, by: ann, to: [13, 0]}
  - {at_s: 4, do: damage, by: ann, target: actor, amount: 600}
expect:
  - {event: ability, between_s: [1.1, 10.5], count: {max: 0}}
  - {event: phase, name: two, between_s: [4, 4.3]}
  - {event: mechanic, between_s: [10.9, 11.2]}
  - {event: reset, count: {max: 0}}
  - {event: ability, between_s: [11, 14]}
