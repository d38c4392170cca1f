format: instinct/scenario
schema_version: 1
world: combat
description: "melee_aggressive: one hound's call brings its pack but not the next, and all three give up at the leash."
duration_s: 25
spawns:
  - {creature: bracken_hound, id: scout, at: [0, 0]}
  - {creature: bracken_hound, id: pack, at: [-12, 0], count: 2, radius: 2}
  - {creature: bracken_hound, id: stray, at: [-30, 0]}
players:
  - {id: walker, at: [20, 0]}
script:
  - {at_s: 0, do: move, by: walker, to: [10, 0], speed: 4}
  - {at_s: 7, do: move, by: walker, to: [90, 0], speed: 6}
expect:
  - {event: help, caller: scout, count: {min: 2, max: 2}}
  - {event: target, agent: stray, count: {max: 0}}
  - {event: damage, agent: pack-1, target: walker}
  - {event: evade, count: {min: 3, max: 3}}
  - {event: reset, count: {min: 3, max: 3}}
  - {value: agents.scout.at, eq: [0, 0]}
