# Three sentries watch a yard. Wren throws a stone and slips through behind their backs. Bull walks straight in.
format: instinct/scenario
schema_version: 1
world: combat
duration_s: 70
size_m: [80, 50]
obstacles:
  - {at: [10, 14], size: [1, 22]}
  - {at: [10, -14], size: [1, 22]}
  - {at: [-12, -10], size: [8, 3]}
spawns:
  - {creature: yard_watch, id: gate, at: [7, 0], facing_deg: 180}
  - {creature: yard_watch, id: stores, at: [-14, 6], facing_deg: 90}
  - {creature: yard_watch, id: rounds, at: [24, 20], patrol: {type: waypoints, points: [[24, 20], [36, 20]], speed: 1.5, pause_s: 2}}
players:
  - {id: wren, at: [-36, -14]}
  - {id: bull, at: [-38, 0]}
script:
  - {at_s: 0, do: move, by: wren, to: [-10, -13], speed: 4}
  - {at_s: 8, do: noise, by: wren, at: [6, 18], radius: 19}
  - {at_s: 10, do: move, by: wren, to: [36, -12], speed: 6}
  - {at_s: 35, do: move, by: bull, to: [36, 0], speed: 3}
expect:
  - {event: action, agent: gate, name: investigate, between_s: [8, 8.1]}
  - {event: action, agent: gate, name: return_to_post}
  - {event: target, target: wren, count: {max: 0}}
  - {value: agents.wren.at, eq: [36, -12]}
  - {event: target, agent: gate, target: bull}
  - {event: damage, target: bull}
