format: instinct/scenario
schema_version: 1
world: combat
name: The Ember Bailiff
description: Players carry a bomb away from each other, and run from pulses that grow.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: ember_bailiff, id: bailiff}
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
  - {event: zone, name: blaze, count: {min: 2}}
  - {event: effect, name: heat, stacks: 6}
  - {event: ability, name: writ_burst, count: {min: 5}}
  - {event: damage, ability: writ_burst, count: {max: 0}}
  - {event: phase, name: spent, count: {min: 1, max: 1}}
  - {event: ability, name: last_blast, count: {min: 1, max: 1}}
