format: instinct/scenario
world: combat
description: Those of a group who are on other sides do not share their enemies.
duration_s: 3
spawns:
  - {creature: guard, at: [0, 0], group: caravan}
  - {creature: ox, at: [-20, 0], group: caravan}
  - {creature: lord, at: [5, 0]}
expect:
  - {event: target, agent: guard, target: lord}
  - {event: target, agent: ox, count: {max: 0}}
