# Each built-in tree uses an ability whose own range reaches the target.
format: instinct/scenario
world: combat
duration_s: 2
spawns: [{creature: far_boss}, {creature: far_melee}, {creature: far_kiter}, {creature: far_passive}, {creature: far_post}, {creature: far_support}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 1, do: taunt, by: ann, target: far_boss}
  - {at_s: 1, do: taunt, by: ann, target: far_melee}
  - {at_s: 1, do: taunt, by: ann, target: far_kiter}
  - {at_s: 1, do: taunt, by: ann, target: far_passive}
  - {at_s: 1, do: taunt, by: ann, target: far_post}
  - {at_s: 1, do: taunt, by: ann, target: far_support}
expect: [{event: damage, ability: bolt, count: {min: 6, max: 6}}]
