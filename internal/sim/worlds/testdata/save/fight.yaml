# As much at once as a fight can hold: walls, packs, patrols, respawns, adds, effects, bots and a script.
format: instinct/scenario
world: combat
duration_s: 90
size_m: [200, 200]
obstacles: [{at: [0, 12], size: [16, 2]}, {at: [-20, 0], radius: 5}, {at: [25, -10], size: [3, 20]}]
spawns:
  - {creature: brood, at: [0, 24], respawn_s: 10}
  - {creature: bracken_hound, id: hound, at: [-32, 0], count: 3, radius: 3, group: pack, respawn_s: 6,
     patrol: {type: waypoints, points: [[-32, 0], [-8, -2]]}}
  - {creature: toll_bandit, at: [45, -10], count: 2, radius: 6, respawn_s: 9, params: {flee_at_hp_percent: 40}}
  - {creature: bracken_hound, id: stray, at: [70, 70], count: 3, radius: 15, patrol: {type: wander, radius: 10}}
players:
  - {id: tank, at: [0, 0], role: tank, max_hp: 3000}
  - {id: healer, at: [2, -4], role: healer, miss_chance: 0.3}
  - {id: archer, at: [-2, -4], role: ranged, miss_chance: 0.3}
  - {id: rogue, at: [4, 0], role: melee}
  - {id: ann, at: [10, -10], max_hp: 5000}
script:
  - {at_s: 2, do: move, by: ann, to: [40, -10], speed: 2}
  - {at_s: 20, do: damage, by: ann, target: toll_bandit-1, amount: 250}
  - {at_s: 22, do: stun, by: ann, target: toll_bandit-2, for_s: 8}
  - {at_s: 35, do: teleport, by: ann, to: [60, 60]}
  - {at_s: 50, do: leave, by: rogue}
  - {at_s: 70, do: leave, by: ann}
