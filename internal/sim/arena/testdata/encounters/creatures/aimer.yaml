format: instinct/creature
id: aimer
extends: idol
mechanics:
  - {id: follows, damage: 1, radius: 2, aim: target, cast_s: 2, alongside: true}
  - {id: stays, damage: 1, radius: 2, aim: ground, cast_s: 2, alongside: true}
  - {id: wedge, damage: 1, radius: 20, cone_deg: 40, cast_s: 2, alongside: true}
abilities: [{id: long, damage: 1, cast_s: 3, range: 20}]
