format: instinct/scenario
world: combat
description: Healing goes before attacks.
duration_s: 9
spawns: [{creature: acolyte, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 400}]
expect:
  - {event: heal, between_s: [0, 4.2], count: {min: 3, max: 3}}
  - {event: damage, agent: acolyte, between_s: [0, 5.9], count: {max: 0}}
  - {event: damage, agent: acolyte}
