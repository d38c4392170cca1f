format: instinct/scenario
schema_version: 1
world: combat
name: The Bilge Piper
description: The party dances from lane to lane.
duration_s: 150
size_m: [70, 32]
spawns:
  - {creature: bilge_piper, id: piper}
players:
  - {id: tank-1, at: [-28, 1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: tank-2, at: [-28, -1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-1, at: [-32, 3], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-2, at: [-32, -3], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-1, at: [-29, 3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-2, at: [-29, -3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-1, at: [-31, 6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-2, at: [-31, -6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
expect:
  - {value: outcome, eq: win}
  - {event: ability, name: spare_1}
  - {event: ability, name: spare_4}
  - {event: phase, name: jig}
  - {event: moved, agent: piper, at: [26, 0]}
  - {event: zone, name: reek, at: [26, 0]}
  - {event: phase, name: floor}
