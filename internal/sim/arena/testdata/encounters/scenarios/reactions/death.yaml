# A death ends other runs and zones. The dead stay for their own steps: casts land at once, and walks fail.
format: instinct/scenario
world: combat
duration_s: 8
spawns: [{creature: keeper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: martyr-1, amount: 100}]
expect:
  - {event: dialogue, text: lived, count: {max: 0}}
  - {event: dialogue, text: cut, t: 1}
  - {event: zone_end, id: 1, t: 1}
  - {event: damage, ability: burst, t: 2, amount: 30}
  - {event: damage, ability: pool, between_s: [2, 8], count: {min: 3, max: 3}}
  - {event: zone_end, id: 2, t: 5}
  - {event: dialogue, text: walked, count: {max: 0}}
