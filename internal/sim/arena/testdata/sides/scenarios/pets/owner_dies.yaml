format: instinct/scenario
world: combat
description: It hears of its owner's death, fights on, and waits by the body.
duration_s: 40
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: ann}, {creature: grunt, id: grunt, at: [10, 0]}]
players: [{id: ann, at: [0, 0]}]
script: [{at_s: 3, do: damage, by: grunt, target: ann, amount: 1000}]
expect:
  - {event: dialogue, agent: rex}
  - {event: death, agent: grunt}
  - {value: agents.rex.activity, eq: follow_owner}
  - {value: stuck, eq: []}
