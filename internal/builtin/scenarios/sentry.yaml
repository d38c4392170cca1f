# A traveller heeds a sentry's warning, comes back, and ignores the next two.
format: instinct/scenario
schema_version: 1
world: combat
duration_s: 30
spawns:
  - {creature: weir_sentry, id: sentry}
players:
  - {id: traveller, at: [8, 0]}
script:
  - {at_s: 2, do: teleport, by: traveller, to: [80, 0]}
  - {at_s: 10, do: teleport, by: traveller, to: [8, 0]}
expect:
  - {event: dialogue, between_s: [0, 9], count: {min: 1, max: 1}}
  - {event: dialogue, between_s: [10, 30], count: {min: 2, max: 2}}
  - {event: target, agent: sentry, between_s: [0, 18], count: {max: 0}}
  - {event: damage, agent: sentry, target: traveller}
