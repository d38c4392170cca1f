format: instinct/scenario
schema_version: 1
world: combat
name: The Sworn Twins
description: Two bosses, of whom the first to die comes back as a ghost.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: brother_anvil, id: anvil, at: [0, 2], group: twins}
  - {creature: brother_quill, id: quill, at: [0, -2], group: twins}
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
  - {event: damage, ability: ram}
  - {event: effect, name: ghostly, stacks: 1, count: {min: 1, max: 1}}
  - {event: damage, ability: cold_touch}
  - {event: dialogue, count: {min: 1, max: 1}}
  - {event: despawn, count: {min: 1, max: 1}}
