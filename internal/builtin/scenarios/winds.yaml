format: instinct/scenario
schema_version: 1
world: combat
name: The Four Winds
description: Four bosses ride to the corners, and the party gathers under each hailstone.
duration_s: 180
size_m: [90, 90]
spawns:
  - {creature: north_wind, id: north, at: [1, 1], group: winds}
  - {creature: east_wind, id: east, at: [1, -1], group: winds}
  - {creature: south_wind, id: south, at: [-1, -1], group: winds}
  - {creature: west_wind, id: west, at: [-1, 1], group: winds}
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
  - {value: agents.north.at, eq: [10, 10]}
  - {value: agents.south.at, eq: [-10, -10]}
  - {event: effect, name: windburn, stacks: 3}
  - {event: damage, ability: mark, amount: 20}
  - {event: damage, ability: mark, amount: 40}
  - {event: damage, ability: hailstone}
  - {event: damage, ability: lightning, amount: 135}
