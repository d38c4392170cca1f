format: instinct/scenario
schema_version: 1
world: combat
name: The Slag Hound
description: The party steps out of pools, calms a frenzy and comes back from a fright.
duration_s: 150
size_m: [90, 90]
spawns:
  - {creature: slag_hound, id: hound}
players:
  - {id: tank-1, at: [-30, 1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: tank-2, at: [-30, -1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-1, at: [-34, 3], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer-2, at: [-34, -3], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-1, at: [-31, 3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee-2, at: [-31, -3], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-1, at: [-33, 6], role: ranged, reaction_s: 0.4, miss_chance: 0.03, extra_abilities: [{id: soothe, dispel: rage, cooldown_s: 20}]}
  - {id: ranged-2, at: [-33, -6], role: ranged, reaction_s: 0.4, miss_chance: 0.03, extra_abilities: [{id: soothe, dispel: rage, cooldown_s: 20}]}
expect:
  - {value: outcome, eq: win}
  - {event: effect, name: slag, stacks: 3}
  - {event: animation, name: bristle}
  - {event: effect, agent: hound, name: frenzy, stacks: 1}
  - {event: ability, name: soothe, target: hound}
  - {event: effect, agent: tank-1, name: terror, stacks: 1}
  - {event: effect, agent: ranged-1, name: terror, between_s: [0, 30], count: {max: 0}}
  - {event: zone, name: pool, radius: 4, count: {min: 10}}
