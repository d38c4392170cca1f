format: instinct/creature
id: shaper
extends: idol
places: {vents: [[0, 6], [0, -6]], north: [0, 20]}
mechanics:
  - {id: front, damage: 1, radius: 10, cone_deg: 90}
  - {id: rear, damage: 1, radius: 10, cone_deg: 90, turn_deg: 180}
  - {id: left, damage: 1, radius: 10, width: 2, turn_deg: 90}
  - {id: pointed, damage: 1, radius: 10, width: 2, toward: north}
  - {id: ring, damage: 1, radius: 10, inner_radius: 5}
  - {id: vents, damage: 1, radius: 1, at: vents}
  - {id: eastward, damage: 1, radius: 20, width: 1, at: [-9, 6]}
  - {id: shared, damage: 300 / targets_hit, radius: 10, inner_radius: 5}
  - {id: fading, damage: "100 - 20 * subject.distance", radius: 10, aim: ground}
  - {id: spares, damage: 1, radius: 10, reaches: {from: enemies, where: "!subject.is_target"}}
  - {id: arc, damage: 100, chain: {jumps: 2, range: 7, factor: 0.5}}
