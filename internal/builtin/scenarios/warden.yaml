format: instinct/scenario
schema_version: 1
world: combat
name: The Ossuary Warden
description: The party shares a cleave, and breaks the pikes that pin its members.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: ossuary_warden, id: warden}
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
  - {event: damage, ability: cleave, amount: 450}
  - {event: effect, name: pinned, stacks: 1}
  - {event: effect, name: pinned, stacks: 0}
  - {event: death, agent: bone_pike-1}
  - {event: zone, name: grave_fire}
  - {event: phase, name: whirl}
  - {event: damage, ability: spin}
  - {event: phase, name: stand}
