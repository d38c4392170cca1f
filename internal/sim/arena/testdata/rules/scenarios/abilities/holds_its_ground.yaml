format: instinct/scenario
world: combat
description: With nothing ready, its attack action keeps running.
duration_s: 10
spawns: [{creature: slugger, at: [0, 0]}, {creature: hoarder, at: [0, 300]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 300]}]
expect:
  - {event: ability, count: {min: 2, max: 2}}
  - {event: action, agent: slugger, name: use_weighted_ability}
  - {event: action, agent: hoarder, name: use_phase_ability}
  - {event: action, between_s: [1, 10], count: {max: 0}}
  - {value: agents.slugger.at, eq: [0, 0]}
