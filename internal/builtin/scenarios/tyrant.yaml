format: instinct/scenario
schema_version: 1
world: combat
name: The Quarry Tyrant
description: The party scatters before it turns to stone.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: quarry_tyrant, id: tyrant}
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
  - {event: effect, name: growth, stacks: 3}
  - {event: zone, name: rockfall}
  - {event: moved, by: tyrant, count: {min: 16}}
  - {event: effect, name: leaden, stacks: 4}
  - {event: effect, name: stone, stacks: 1}
  - {event: ability, name: shatter, count: {min: 16}}
  - {event: effect, agent: healer-1, name: deafened, stacks: 1}
