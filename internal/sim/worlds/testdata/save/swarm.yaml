# A fight that never ends, against adds that never stop coming.
format: instinct/scenario
world: combat
duration_s: 3000
dt_s: 1
spawns: [{creature: nest, at: [0, 3]}]
players:
  - {id: ann, at: [0, 0], role: melee, max_hp: 1e12, abilities: [{id: whirl, damage: 80, radius: 10}]}
