format: instinct/scenario
world: combat
description: Only with attack_while_moving does it fire as it backs away.
duration_s: 5
spawns: [{creature: stroller, at: [0, 0]}, {creature: skirmisher, at: [0, 100]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 100]}]
expect:
  - {event: ability, agent: stroller, count: {max: 0}}
  - {event: ability, agent: skirmisher, count: {min: 3, max: 3}}
  - {value: agents.stroller.at.0, lt: -4.5}
  - {value: agents.skirmisher.at.0, lt: -4.5}
