format: instinct/scenario
world: combat
description: Left beyond its leash, it drops its fight and comes back.
duration_s: 25
size_m: [300, 100]
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: ann}, {creature: lord, id: boss, at: [4, 0]}]
players: [{id: ann, at: [0, 0]}]
script: [{at_s: 3, do: teleport, by: ann, to: [-80, 0]}]
expect:
  - {event: evade, agent: rex, t: 3}
  - {value: agents.rex.at.0, lt: -76}
