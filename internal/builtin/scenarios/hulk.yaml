format: instinct/scenario
schema_version: 1
world: combat
name: The Tallow Hulk
description: A second tank takes a heavy blow every 1.2 s, while the party races a berserk.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: tallow_hulk, id: hulk}
players:
  - {id: tank-1, at: [-30, 1], role: tank, max_hp: 6000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: tank-2, at: [-30, -1], role: tank, max_hp: 6000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-1, at: [-34, 3], role: healer, reaction_s: 0.4, miss_chance: 0.03, extra_abilities: [{id: great_mend, heal: 900, cast_s: 1.5}]}
  - {id: healer-2, at: [-34, -3], role: healer, reaction_s: 0.4, miss_chance: 0.03, extra_abilities: [{id: great_mend, heal: 900, cast_s: 1.5}]}
  - {id: melee-1, at: [-31, 3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-2, at: [-31, -3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-1, at: [-33, 6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-2, at: [-33, -6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
expect:
  - {value: outcome, eq: win}
  - {event: dialogue, text: More for the vat., count: {min: 1, max: 1}}
  - {event: mechanic, name: backhand, between_s: [20, 31.9], count: {min: 10, max: 10}}
  - {event: damage, ability: backhand, target: tank-2, count: {min: 20}}
  - {event: damage, ability: backhand, target: melee-1, count: {max: 0}}
  - {event: effect, name: frenzy, stacks: 1, count: {min: 1, max: 1}}
  - {event: enrage, count: {max: 0}}
  - {event: dialogue, text: The wick is out., count: {min: 1, max: 1}}
