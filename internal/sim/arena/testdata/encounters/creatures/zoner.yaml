format: instinct/creature
id: zoner
extends: idol
mechanics:
  - {id: pool, damage: 1, radius: 2, aim: ground, lasts_s: 3, pulse_s: 0.5}
  - {id: wave, damage: 1, radius: 1, lasts_s: 60, drift: 5}
  - {id: cloud, damage: 1, radius: 1, aim: target, lasts_s: 60, drift: 4}
abilities: [{id: swing, damage: 1}]
