format: instinct/scenario
world: combat
description: When its table empties it is healed at once, and walks home at move_speed.
duration_s: 5
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [22.4, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 500}, {at_s: 4.5, do: leave, by: ann}]
expect:
  - {event: evade, between_s: [4.5, 4.6]}
  - {event: target, target: null}
  - {event: reset, count: {max: 0}}
  - {value: agents.grunt.hp, eq: 1000}
  - {value: agents.grunt.at.0, gt: 17.4, lt: 18.1}
