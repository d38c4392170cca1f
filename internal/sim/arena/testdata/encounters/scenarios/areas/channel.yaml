# A channel holds its caster still, and an interrupt ends it.
format: instinct/scenario
world: combat
duration_s: 9
spawns: [{creature: drainer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 6.5, do: interrupt, by: ann, target: drainer}
expect:
  - {event: damage, between_s: [0, 4.9], count: {min: 3, max: 3}}
  - {event: damage, between_s: [5, 9], count: {min: 2, max: 2}}
  - {event: interrupted, name: drain, t: 6.5}
  - {event: zone_end, t: 6.5}
  - {event: cancelled, count: {max: 0}}
