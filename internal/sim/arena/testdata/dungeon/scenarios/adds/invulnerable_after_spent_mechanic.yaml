format: instinct/scenario
world: combat
description: A phase does not wait for a mechanic that has had its one time.
duration_s: 5
spawns: [{creature: herald}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: taunt, by: ann, target: herald}]
expect:
  - {event: mechanic, name: horn, count: {min: 1, max: 1}}
  - {event: phase, name: three, between_s: [3, 3.3]}
