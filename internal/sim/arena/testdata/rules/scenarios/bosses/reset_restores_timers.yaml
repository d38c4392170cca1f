format: instinct/scenario
world: combat
description: A reset restores cooldowns and the timers of mechanics.
duration_s: 26
spawns: [{creature: hoarder, at: [0, 0]}, {creature: engine, at: [0, 300]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 300]}]
script:
  - {at_s: 7, do: teleport, by: ann, to: [200, 0]}
  - {at_s: 7, do: teleport, by: bob, to: [200, 300]}
  - {at_s: 20, do: teleport, by: ann, to: [2, 0]}
  - {at_s: 20, do: teleport, by: bob, to: [2, 300]}
expect:
  - {event: reset, count: {min: 2, max: 2}}
  - {event: ability, agent: hoarder, between_s: [20, 20.2]}
  - {event: mechanic, name: quake, between_s: [24, 24.2]}
  - {event: mechanic, count: {min: 2, max: 2}}
