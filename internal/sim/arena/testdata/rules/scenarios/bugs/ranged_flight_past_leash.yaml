format: instinct/scenario
world: combat
description: A ranged creature in flight is not healed at its leash.
duration_s: 12
spawns: [{creature: archer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: archer, amount: 900}, {at_s: 0.5, do: move, by: ann, to: [-100, 0], speed: 4.5}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.archer.hp, eq: 100}
  - {value: agents.archer.at.0, lt: -45}
