format: instinct/scenario
world: combat
description: A patrol's home is where the fight began, and it goes on from there.
duration_s: 32
spawns: [{creature: sentry, at: [0, 0]}]
players: [{id: ann, at: [60, 30]}]
script: [{at_s: 12, do: damage, by: ann, target: sentry, amount: 1}, {at_s: 18, do: leave, by: ann}]
expect:
  - {event: evade, between_s: [18, 18.1], count: {min: 1, max: 1}}
  - {event: reset, between_s: [23.2, 23.9]}
  - {value: agents.sentry.at.0, gt: 95}
  - {value: agents.sentry.at.1, gt: -0.1, lt: 0.1}
