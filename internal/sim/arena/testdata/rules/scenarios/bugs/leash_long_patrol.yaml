format: instinct/scenario
world: combat
description: A patrol that is longer than the leash is not cut short.
duration_s: 30
spawns: [{creature: sentry, at: [0, 0]}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.sentry.at.0, gt: 48, lt: 52}
