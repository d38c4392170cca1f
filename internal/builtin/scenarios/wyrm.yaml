format: instinct/scenario
schema_version: 1
world: combat
name: The Fen Wyrm
description: The party keeps to the flanks of a dragon, and out of its line of breath.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: fen_wyrm, id: wyrm}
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
  - {event: damage, ability: gout, target: tank-1}
  - {event: ability, name: tail, cone_deg: 80}
  - {event: phase, name: air, count: {min: 1, max: 1}}
  - {event: ability, name: long_breath, width: 9, count: {min: 2}}
  - {event: spawn, kind: fen_wyrmling, at: [12, 20]}
  - {event: spawn, kind: fen_wyrmling, at: [12, -20]}
  - {event: phase, name: landed, count: {min: 1, max: 1}}
  - {event: effect, name: dread, stacks: 1}
