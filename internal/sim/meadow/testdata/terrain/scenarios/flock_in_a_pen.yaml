# Two sparrows flock in a pen with two people in it. With a wall on each side of a
# threat they must go over one, and not turn back and come again.
format: instinct/scenario
schema_version: 1
world: wildlife
seed: 1
start: 2026-06-21T13:00:00Z
duration_s: 7200
obstacles:
  - {at: [0, 7.46], size: [40.77, 1]}
  - {at: [0, -7.46], size: [40.77, 1]}
  - {at: [-19.88, 0], size: [1, 15.92]}
  - {at: [19.88, 0], size: [1, 15.92]}
resources:
  - {tag: water, at: [4, 4]}
  - {tag: shelter, at: [-6, 12], radius: 2}
  - {tag: perch, at: [-14, 11]}
  - {tag: perch, at: [22, -4], radius: 1}
  - {tag: seed, at: [16, -14], radius: 2}
spawns:
  - {species: passer-domesticus, id: one, at: [-12.08, -5.6]}
  - {species: passer-domesticus, id: other, at: [21.5, -13.91]}
players: [{id: ann, at: [10.3, 0.17]}, {id: bob, at: [-11.2, -0.56]}]
expect:
  - {event: action, name: follow_flock}
  - {value: dithering, eq: []}
  - {value: stuck, eq: []}
