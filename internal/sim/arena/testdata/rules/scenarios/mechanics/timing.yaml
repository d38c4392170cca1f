format: instinct/scenario
world: combat
description: first_s counts from the pull and every_s from start to start, and the event marks the start.
duration_s: 27
spawns: [{creature: engine, at: [0, 0]}]
players: [{id: ann, at: [50, 0]}]
script: [{at_s: 2, do: teleport, by: ann, to: [2, 0]}]
expect:
  - {event: mechanic, between_s: [6, 6.2]}
  - {event: mechanic, between_s: [16, 16.2]}
  - {event: mechanic, between_s: [26, 26.2]}
  - {event: mechanic, count: {min: 3, max: 3}}
  - {event: damage, ability: quake, between_s: [8, 8.3]}
  - {event: damage, ability: quake, count: {min: 2, max: 2}}
