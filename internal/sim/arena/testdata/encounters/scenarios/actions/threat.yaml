# engage holds a target against threat and taunts, and threat changes entries.
format: instinct/scenario
world: combat
duration_s: 9
spawns: [{creature: stalker, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [40, 0]}]
script:
  - {at_s: 0.5, do: damage, by: ann, target: stalker, amount: 100}
  - {at_s: 2, do: taunt, by: ann, target: stalker}
expect:
  - {event: target, target: bo, between_s: [1, 1.1]}
  - {event: target, between_s: [1.2, 3.9], count: {max: 0}}
  - {event: target, target: ann, t: 4}
  - {value: agents.stalker.threat, eq: {ann: 50, bo: 500}}
  - {event: target, target: bo, t: 8.1}
