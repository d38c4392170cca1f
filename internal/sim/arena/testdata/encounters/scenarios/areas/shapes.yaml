# Wedges, strips, rings, places, damage by expression, reaches and chains.
format: instinct/scenario
world: combat
duration_s: 3
spawns: [{creature: shaper, at: [0, 0]}]
players: [{id: east, at: [2, 0]}, {id: west, at: [-7, 0]}, {id: north, at: [0, 6]}, {id: south, at: [0, -6.5]}]
expect:
  - {event: mechanic, name: front, cone_deg: 90, direction_deg: 0, radius: 10, at: [0, 0]}
  - {event: damage, ability: front, target: east}
  - {event: damage, ability: front, count: {min: 1, max: 1}}
  - {event: mechanic, name: rear, direction_deg: 180}
  - {event: damage, ability: rear, target: west}
  - {event: damage, ability: rear, count: {min: 1, max: 1}}
  - {event: mechanic, name: left, width: 2, direction_deg: 90}
  - {event: damage, ability: left, target: north}
  - {event: damage, ability: left, count: {min: 1, max: 1}}
  - {event: damage, ability: pointed, target: north}
  - {event: mechanic, name: ring, inner_radius: 5}
  - {event: damage, ability: ring, count: {min: 3, max: 3}}
  - {event: damage, ability: vents, count: {min: 2, max: 2}}
  - {event: damage, ability: eastward, target: north}
  - {event: damage, ability: shared, amount: 100, count: {min: 3, max: 3}}
  - {event: damage, ability: fading, amount: 100, target: east}
  - {event: damage, ability: fading, count: {min: 1, max: 1}}
  - {event: damage, ability: spares, count: {min: 3, max: 3}}
  - {event: damage, ability: arc, target: east, amount: 100}
  - {event: damage, ability: arc, target: north, amount: 50}
  - {event: damage, ability: arc, count: {min: 2, max: 2}}
