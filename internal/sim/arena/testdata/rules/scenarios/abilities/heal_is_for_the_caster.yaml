format: instinct/scenario
world: combat
description: A heal goes to its caster, not to the target.
duration_s: 3
spawns: [{creature: still_mender, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: still_mender, amount: 600}]
expect:
  - {event: heal, target: still_mender, count: {min: 1, max: 1}}
  - {event: heal, count: {min: 1, max: 1}}
