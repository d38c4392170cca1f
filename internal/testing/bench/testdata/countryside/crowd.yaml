# Ten thousand animals in a generated habitat, one to each 400 m².
format: instinct/scenario
schema_version: 1
world: wildlife
start: "2026-06-21T09:00:00Z"
duration_s: 600
size_m: [2000, 2000]
spawns:
  - {species: parus-major, count: 4000}
  - {species: passer-domesticus, count: 2000}
  - {species: oryctolagus-cuniculus, count: 2000}
  - {species: apodemus-sylvaticus, count: 1900}
  - {species: accipiter-nisus, count: 100}
