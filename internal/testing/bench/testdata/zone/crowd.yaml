# Ten thousand creatures, one to each 400 m², and twelve players who stand and take blows.
format: instinct/scenario
world: combat
duration_s: 120
size_m: [2000, 2000]
spawns:
  - {creature: wolf, count: 2000}
  - {creature: guard, count: 4000}
  - {creature: archer, count: 2000}
  - {creature: boar, count: 2000}
players:
  - {id: p1, at: [-600, -500], max_hp: 1000000}
  - {id: p2, at: [-600, 0], max_hp: 1000000}
  - {id: p3, at: [-600, 500], max_hp: 1000000}
  - {id: p4, at: [-200, -500], max_hp: 1000000}
  - {id: p5, at: [-200, 0], max_hp: 1000000}
  - {id: p6, at: [-200, 500], max_hp: 1000000}
  - {id: p7, at: [200, -500], max_hp: 1000000}
  - {id: p8, at: [200, 0], max_hp: 1000000}
  - {id: p9, at: [200, 500], max_hp: 1000000}
  - {id: p10, at: [600, -500], max_hp: 1000000}
  - {id: p11, at: [600, 0], max_hp: 1000000}
  - {id: p12, at: [600, 500], max_hp: 1000000}
