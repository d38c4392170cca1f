# A walk round obstacles in the midnight sun, among animals of which some dither or are stuck.
format: instinct/scenario
world: wildlife
start: "2026-06-30T23:50:00+01:00"
location: {lat: 69, lon: 19}
duration_s: 900
size_m: [120, 120]
obstacles: [{at: [0, 0], size: [30, 4]}, {at: [20, 20], radius: 6}]
spawns:
  - {species: vole, at: [0, 5], count: 3, radius: 10}
  - {species: vole, id: dry, at: [-40, 40], params: {lost: true}}
  - {species: oryctolagus-cuniculus, id: rabbit, at: [5, 12], count: 3, radius: 8}
  - {species: parus-major, id: tit, at: [-10, -10], count: 2, radius: 5}
  - {species: sciurus-carolinensis, id: squirrel, at: [10, -8]}
players: [{id: ann, at: [0, -50]}, {id: bo, at: [12, -8]}]
script:
  - {at_s: 0, do: offer, by: bo, target: squirrel, item: nut, for_s: 200}
  - {at_s: 30, do: move, by: ann, to: [24, 30], speed: 0.2}
  - {at_s: 300, do: touch, by: bo, target: squirrel, for_s: 150}
  - {at_s: 500, do: leave, by: bo}
  - {at_s: 800, do: leave, by: ann}
