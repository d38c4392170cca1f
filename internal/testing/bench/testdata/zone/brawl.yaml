# A thousand creatures, one to each 30 m², of which half are in melee with twenty players who stand and take blows.
format: instinct/scenario
world: combat
duration_s: 1000
size_m: [175, 175]
spawns:
  - {creature: wolf, count: 200}
  - {creature: guard, count: 400}
  - {creature: archer, count: 200}
  - {creature: boar, count: 200}
players:
  - {id: p1, at: [-70, -66], max_hp: 1000000}
  - {id: p2, at: [-70, -22], max_hp: 1000000}
  - {id: p3, at: [-70, 22], max_hp: 1000000}
  - {id: p4, at: [-70, 66], max_hp: 1000000}
  - {id: p5, at: [-35, -66], max_hp: 1000000}
  - {id: p6, at: [-35, -22], max_hp: 1000000}
  - {id: p7, at: [-35, 22], max_hp: 1000000}
  - {id: p8, at: [-35, 66], max_hp: 1000000}
  - {id: p9, at: [0, -66], max_hp: 1000000}
  - {id: p10, at: [0, -22], max_hp: 1000000}
  - {id: p11, at: [0, 22], max_hp: 1000000}
  - {id: p12, at: [0, 66], max_hp: 1000000}
  - {id: p13, at: [35, -66], max_hp: 1000000}
  - {id: p14, at: [35, -22], max_hp: 1000000}
  - {id: p15, at: [35, 22], max_hp: 1000000}
  - {id: p16, at: [35, 66], max_hp: 1000000}
  - {id: p17, at: [70, -66], max_hp: 1000000}
  - {id: p18, at: [70, -22], max_hp: 1000000}
  - {id: p19, at: [70, 22], max_hp: 1000000}
  - {id: p20, at: [70, 66], max_hp: 1000000}
