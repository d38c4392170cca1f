format: instinct/scenario
world: combat
description: With regen_percent_per_s, to win heals nothing at once.
duration_s: 20
spawns: [{creature: veteran, id: guard, at: [0, 0]}, {creature: grunt, at: [2, 0]}]
expect:
  - {event: reset, agent: guard}
  - {value: agents.guard.hp, gt: 972, lt: 976}
