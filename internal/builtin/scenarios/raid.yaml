format: instinct/scenario
schema_version: 1
world: combat
name: The Saltworks
description: Eight bots clear three packs on their way to the Kiln Regent, a boss of three phases.
duration_s: 360
size_m: [240, 70]
obstacles:
  # Two walls part the yard, the pans and the kiln hall. Their doors are at opposite ends.
  - {at: [-45, -8], size: [3, 54]}
  - {at: [45, 8], size: [3, 54]}
  - {at: [0, 0], radius: 4}
  - {at: [80, 18], radius: 2}
  - {at: [80, -18], radius: 2}
spawns:
  - {creature: brine_cur, id: cur, at: [-70, 5], count: 4, radius: 4, group: yard}
  - {creature: pan_raker, id: raker, at: [-18, 18], count: 2, radius: 3, group: pans}
  - {creature: lye_thrower, id: thrower, at: [-12, 22], group: pans}
  - {creature: pan_raker, id: doorman, at: [28, -22], group: door}
  - {creature: lye_thrower, id: lookout, at: [33, -20], count: 2, radius: 3, group: door}
  - {creature: kiln_regent, id: regent, at: [88, 0]}
players:
  - {id: tank-1, at: [-108, 1], role: tank, max_hp: 2000}
  - {id: tank-2, at: [-108, -2], role: tank, max_hp: 2000}
  - {id: healer-1, at: [-115, 3], role: healer}
  - {id: healer-2, at: [-115, -3], role: healer}
  - {id: melee-1, at: [-110, 4], role: melee}
  - {id: melee-2, at: [-110, -5], role: melee}
  - {id: ranged-1, at: [-113, 8], role: ranged}
  - {id: ranged-2, at: [-113, -8], role: ranged}
expect:
  - {value: outcome, eq: win}
  - {value: kills, eq: 15}
  - {value: deaths, eq: 0}
  - {value: fight_s, gt: 90, lt: 240}
  - {event: phase, agent: regent, name: cracking, count: {min: 1, max: 1}}
  - {event: phase, agent: regent, name: white_heat, count: {min: 1, max: 1}}
  - {event: spawn, kind: salt_shard, count: {min: 4, max: 4}}
  - {event: interrupted, agent: regent, name: parch}
  - {event: target, agent: regent, target: tank-2}
  - {event: damage, ability: brine_geyser, count: {max: 0}}
  - {event: enrage, count: {max: 0}}
  - {event: reset, count: {max: 0}}
  - {event: loot, agent: regent}
