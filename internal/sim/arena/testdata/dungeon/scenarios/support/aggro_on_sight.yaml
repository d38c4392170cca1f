format: instinct/scenario
world: combat
description: It takes an enemy that it sees, unless aggro_on_sight is off.
duration_s: 2
spawns:
  - {creature: priest, id: a, at: [0, 0]}
  - {creature: priest, id: b, at: [0, 2], params: {aggro_on_sight: false}}
players: [{id: ann, at: [12, 0]}]
expect:
  - {value: agents.a.target, eq: ann}
  - {value: agents.b.target, eq: null}
