format: instinct/scenario
world: combat
description: A transition cancels a mechanic that is under way.
duration_s: 9
spawns: [{creature: engine, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 5, do: damage, by: ann, target: engine, amount: 500}]
expect:
  - {event: mechanic, name: quake, count: {min: 1, max: 1}}
  - {event: damage, ability: quake, count: {max: 0}}
