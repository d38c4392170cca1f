# teleport, go_to, apply, remove, set_health and despawn.
format: instinct/scenario
world: combat
duration_s: 5
spawns: [{creature: mover, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect:
  - {event: moved, agent: mover, at: [0, 10], by: mover, t: 0}
  - {event: moved, agent: ann, at: [20, 10], by: mover, t: 0}
  - {event: dialogue, text: near, t: 1}
  - {value: agents.ann.at, eq: [15, 10]}
  - {event: effect, agent: ann, name: brand, stacks: 3}
  - {event: effect, agent: mover, name: chill, stacks: 0, t: 2}
  - {event: effect, agent: ann, name: brand, stacks: 0, t: 2}
  - {value: agents.mover.hp, eq: 300}
  - {value: agents.ann.hp, eq: 500}
  - {event: despawn, t: 3}
  - {event: death, count: {max: 0}}
  - {event: dialogue, text: gone, count: {max: 0}}
