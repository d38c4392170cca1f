# Two armies of 50 wear each other down. Nobody is healed by winning.
format: instinct/scenario
schema_version: 1
world: combat
duration_s: 180
size_m: [140, 100]
spawns:
  - {creature: levy_pikeman, count: 50, at: [-25, 0], radius: 14}
  - {creature: rebel_pikeman, count: 50, at: [25, 0], radius: 14}
expect:
  - {event: death, count: {min: 75, max: 99}}
  - {event: heal, count: {max: 0}}
  - {event: damage, between_s: [150, 180], count: {max: 0}}
  - {value: stuck, eq: []}
