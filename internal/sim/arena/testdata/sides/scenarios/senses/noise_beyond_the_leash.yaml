format: instinct/scenario
world: combat
description: A sentry goes as far as its leash lets it, looks about there and walks back.
duration_s: 22
spawns: [{creature: watch, at: [0, 0]}]
players: [{id: ann, at: [0, 200]}]
script: [{at_s: 1, do: noise, by: ann, at: [60, 0], radius: 100}]
expect:
  - {event: action, name: return_to_post, between_s: [10.5, 11.5]}
  - {event: evade, count: {max: 0}}
  - {value: agents.watch.at, eq: [0, 0]}
