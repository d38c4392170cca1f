format: instinct/scenario
world: combat
description: adds_killed waits for the adds of an ability to have come.
duration_s: 6
spawns: [{creature: whistler}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: taunt, by: ann, target: whistler}, {at_s: 4, do: damage, by: ann, target: grunt-1, amount: 1000}]
expect:
  - {event: phase, name: alone, between_s: [4, 4.3]}
