# A place and a drift can be turned, and a heal can be an expression.
format: instinct/scenario
world: combat
duration_s: 4
spawns: [{creature: circler, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 8]}]
expect:
  - {event: ability, name: storm, at: [10, 0]}
  - {event: ability, name: storm, at: [0, 10]}
  - {event: ability, name: storm, at: [0, -10]}
  - {event: zone, name: flame, direction_deg: 90}
  - {event: damage, ability: flame, target: bo, t: 2}
  - {event: heal, ability: mend, amount: 30}
