# Only aim: target follows. What goes alongside is announced, and ends no cast.
format: instinct/scenario
world: combat
duration_s: 4
spawns: [{creature: aimer, at: [0, 0]}]
players: [{id: ann, at: [5, 0]}]
script: [{at_s: 1, do: teleport, by: ann, to: [0, 9]}]
expect:
  - {event: mechanic, t: 0, ends_s: 2, count: {min: 3, max: 3}}
  - {event: damage, ability: follows, t: 2}
  - {event: damage, ability: long, t: 3}
  - {event: damage, count: {min: 2, max: 2}}
  - {event: cancelled, count: {max: 0}}
