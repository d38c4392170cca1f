format: instinct/scenario
schema_version: 1
world: combat
name: The Hex Abbot
description: The healers lift curses before they come due.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: hex_abbot, id: abbot, group: chapter}
  - {creature: hex_verger, id: verger, at: [2, 0], count: 2, radius: 3, group: chapter}
players:
  - {id: tank-1, at: [-30, 1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: tank-2, at: [-30, -1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-1, at: [-34, 3], role: healer, reaction_s: 0.4, miss_chance: 0.03, extra_abilities: [{id: absolve, dispel: curse}]}
  - {id: healer-2, at: [-34, -3], role: healer, reaction_s: 0.4, miss_chance: 0.03, extra_abilities: [{id: absolve, dispel: curse}]}
  - {id: melee-1, at: [-31, 3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-2, at: [-31, -3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-1, at: [-33, 6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-2, at: [-33, -6], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
expect:
  - {value: outcome, eq: win}
  - {event: damage, agent: verger-1}
  - {event: damage, agent: verger-2}
  - {event: mechanic, name: levy, count: {min: 4, max: 6}}
  - {event: ability, name: absolve, count: {min: 9}}
  - {event: ability, name: reckoning, count: {max: 0}}
