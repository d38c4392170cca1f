# A zone lands at once and at each pulse, drifts, and ends at a reset.
format: instinct/scenario
world: combat
duration_s: 9
spawns: [{creature: zoner, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [20, 0]}]
script: [{at_s: 3, do: teleport, by: ann, to: [2, 10]}, {at_s: 7, do: leave, by: ann}]
expect:
  - {event: zone, name: pool, id: 1, at: [2, 0], radius: 2, ends_s: 3}
  - {event: damage, ability: pool, count: {min: 6, max: 6}}
  - {event: zone_end, name: pool, id: 1, t: 3}
  - {event: damage, ability: swing, between_s: [0, 1]}
  - {event: damage, ability: wave, target: bo, t: 4.1}
  - {event: damage, ability: cloud, between_s: [3, 5], count: {max: 0}}
  - {event: damage, ability: cloud, between_s: [5, 7]}
  - {event: zone_end, between_s: [8, 8.3], count: {min: 2, max: 2}}
