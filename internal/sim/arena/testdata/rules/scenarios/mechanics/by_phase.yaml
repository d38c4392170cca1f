format: instinct/scenario
world: combat
description: One with phases counts from entering its phase, and one without goes on through all.
duration_s: 22
spawns: [{creature: engine, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 7, do: damage, by: ann, target: engine, amount: 500}]
expect:
  - {event: mechanic, name: flare, between_s: [11, 11.3]}
  - {event: mechanic, name: flare, count: {min: 1, max: 1}}
  - {event: mechanic, name: quake, between_s: [14, 14.2]}
