format: instinct/scenario
world: combat
description: A member that returns rejoins the fight.
duration_s: 6
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, respawn_s: 3}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1000}]
expect:
  - {event: target, agent: a, target: ann, between_s: [3, 3.2]}
  - {value: agents.a.threat.ann, eq: 0}
