# Food that looks safe from afar and not from near by is given up, so the bird does not go to and fro.
format: instinct/scenario
world: wildlife
obstacles:
  - {at: [0.00, 14.18], size: [34.58, 1.00]}
  - {at: [0.00, -14.18], size: [34.58, 1.00]}
  - {at: [-16.79, 0.00], size: [1.00, 29.37]}
  - {at: [16.79, 0.00], size: [1.00, 29.37]}
  - {at: [15.94, -9.96], radius: 0.91}
duration_s: 2900
start: 2026-06-21T13:00:00Z
resources:
  - {tag: water, at: [-9.95, -14.71], radius: 2}
  - {tag: water, at: [-10.30, 21.34], radius: 0}
  - {tag: shelter, at: [-11.53, -4.69], radius: 0}
  - {tag: shelter, at: [12.20, 8.24], radius: 0}
  - {tag: perch, at: [-20.18, 9.28], radius: 1}
  - {tag: perch, at: [-11.16, -5.64], radius: 2}
  - {tag: nest_site, at: [5.63, -19.76], radius: 2}
  - {tag: seed, at: [-3.65, -14.88], radius: 2}
  - {tag: invertebrate, at: [8.95, 9.22], radius: 1}
  - {tag: graze, at: [-2.91, -11.12], radius: 0}
  - {tag: nut, at: [5.68, -10.03], radius: 1}
  - {tag: fruit, at: [19.13, 6.03], radius: 0}
  - {tag: small_vertebrate, at: [-12.78, 3.34], radius: 1}
spawns: [{species: passer-domesticus, id: one, at: [9.35, 13.00]}, {species: passer-domesticus, id: other, at: [10.49, -1.05]}]
players: [{id: ann, at: [-4.27, 11.81]}, {id: bob, at: [7.74, 6.58]}]
script:
  - {at_s: 100, do: move, by: ann, to: [-11.37, -7.13]}
expect:
  - {value: dithering, eq: []}
