format: instinct/scenario
world: combat
description: An empty table cancels a mechanic that is under way.
duration_s: 9
spawns: [{creature: engine, at: [0, 0], params: {leash_range: 20, reset_delay: 20}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 5, do: teleport, by: ann, to: [30, 0]}, {at_s: 5.5, do: teleport, by: ann, to: [2, 0]}]
expect:
  - {event: mechanic, name: quake, count: {min: 1, max: 1}}
  - {event: damage, ability: quake, count: {max: 0}}
