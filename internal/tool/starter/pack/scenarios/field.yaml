format: instinct/scenario
schema_version: 1
world: wildlife
description: Three hares spend a June day in a field, and a walker crosses it at noon.
seed: 1
start: "2026-06-21T00:00:00+01:00"
duration_s: 86400
location: {lat: 52, lon: 0}
size_m: [300, 300]

# With no resources listed, grass and shelter are placed where the hares need them.
spawns:
  - {species: hare, at: [0, 0], count: 3, radius: 10}

players:
  - {id: walker, at: [0, -145]}

script:
  - {at_s: 43200, do: move, by: walker, to: [0, 145]}

# These make the scenario a test too.
expect:
  - {event: action, name: eat_nearest}
  - {event: action, name: flee, between_s: [43200, 43500]}
