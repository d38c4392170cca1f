format: instinct/scenario
world: combat
description: A friendly healer heals a player, and so joins that player's fight.
duration_s: 8
spawns: [{creature: nurse, id: nurse, at: [-18, 0]}, {creature: grunt, id: grunt, at: [2, 0]}]
players: [{id: ann, at: [0, 0], max_hp: 150}]
expect:
  - {event: heal, agent: nurse, target: ann}
  - {event: target, agent: nurse, target: grunt}
