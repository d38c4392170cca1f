# A million animals in a generated habitat, one to each 400 m².
format: instinct/scenario
schema_version: 1
world: wildlife
start: "2026-06-21T09:00:00Z"
duration_s: 30
size_m: [20000, 20000]
spawns:
  - {species: parus-major, count: 400000}
  - {species: passer-domesticus, count: 200000}
  - {species: oryctolagus-cuniculus, count: 200000}
  - {species: apodemus-sylvaticus, count: 190000}
  - {species: accipiter-nisus, count: 10000}
