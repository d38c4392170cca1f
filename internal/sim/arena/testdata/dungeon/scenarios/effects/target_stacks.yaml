format: instinct/scenario
world: combat
description: The sensor target_stacks counts those of the target.
duration_s: 8
spawns: [{creature: reaper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: reaper, amount: 1}]
expect:
  - {event: ability, name: reap, between_s: [0, 5.9], count: {max: 0}}
  - {event: ability, name: reap, between_s: [6, 6.2]}
