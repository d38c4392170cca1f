format: instinct/scenario
world: combat
description: A noise goes through a wall. The sentry walks round, looks about, walks back and faces as before.
duration_s: 25
obstacles: [{at: [-5, 0], size: [1, 6]}]
spawns: [{creature: watch, id: near, at: [0, 0], facing_deg: 90}, {creature: watch, id: far, at: [40, 0]}]
players: [{id: ann, at: [-40, 0]}]
script: [{at_s: 1, do: noise, by: ann, at: [-10, 0], radius: 12}, {at_s: 20, do: teleport, by: ann, to: [0, 8]}]
expect:
  - {event: noise, at: [-10, 0], radius: 12}
  - {event: action, name: investigate, count: {min: 1, max: 1}}
  - {event: action, agent: near, name: return_to_post}
  - {event: evade, count: {max: 0}}
  - {event: target, agent: near, t: 20}
