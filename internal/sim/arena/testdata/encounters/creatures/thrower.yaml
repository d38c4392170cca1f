format: instinct/creature
id: thrower
extends: idol
mechanics:
  - {id: shove, radius: 5, push_m: 8}
  - {id: haul, radius: 20, push_m: -50, first_s: 2}
  - {id: blast, damage: 1, radius: 20, needs_sight: true, first_s: 1}
