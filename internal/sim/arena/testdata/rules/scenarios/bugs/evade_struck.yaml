format: instinct/scenario
world: combat
description: A blow, a taunt or a stun on the way home does nothing, and leaves nobody in combat.
duration_s: 30
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
script:
  - {at_s: 0, do: move, by: ann, to: [60, 0], speed: 4}
  - {at_s: 10, do: damage, by: ann, target: grunt, amount: 100}
  - {at_s: 11, do: taunt, by: ann, target: grunt}
  - {at_s: 12, do: stun, by: ann, target: grunt, for_s: 10}
expect:
  - {event: damage, agent: ann, count: {max: 0}}
  - {event: target, target: ann, count: {min: 1, max: 1}}
  - {event: reset, between_s: [15.5, 17.3], count: {min: 1, max: 1}}
  - {value: agents.grunt.threat, eq: {}}
  - {value: agents.grunt.hp, eq: 1000}
