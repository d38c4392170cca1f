format: instinct/scenario
schema_version: 1
world: combat
name: The Mad Orrerist
description: The party runs from a blast, stands still in rings and keeps ahead of a storm.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: mad_orrerist, id: orrerist}
players:
  - {id: tank-1, at: [-30, 1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: tank-2, at: [-30, -1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-1, at: [-34, 3], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-2, at: [-34, -3], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-1, at: [-31, 3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-2, at: [-31, -3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-1, at: [-33, 6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-2, at: [-33, -6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
expect:
  - {value: outcome, eq: win}
  - {event: damage, ability: hot_star}
  - {event: damage, ability: cold_star}
  - {event: moved, by: orrerist}
  - {event: ability, name: nova}
  - {event: effect, name: ring, stacks: 1}
  - {event: zone, name: storm, direction_deg: 0}
  - {event: zone, name: storm, direction_deg: 315}
  - {event: spawn, kind: orrery_moon, count: {min: 4, max: 4}}
