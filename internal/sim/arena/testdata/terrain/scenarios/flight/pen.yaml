format: instinct/scenario
world: combat
description: In a closed pen it turns and fights.
duration_s: 60
size_m: [10, 10]
spawns: [{creature: coward, id: m, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: m, amount: 800}]
expect:
  - {event: damage, agent: m, between_s: [5, 60], count: {min: 20}}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
