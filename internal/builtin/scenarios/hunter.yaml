# A hunter and her dog run down three bandits along a road. The dog stays with her.
format: instinct/scenario
schema_version: 1
world: combat
duration_s: 120
size_m: [400, 100]
spawns:
  - {creature: marsh_lurcher, id: dog, at: [-2, 2], owner: hunter}
  - {creature: toll_bandit, id: first, at: [50, 10]}
  - {creature: toll_bandit, id: second, at: [110, -20]}
  - {creature: toll_bandit, id: third, at: [180, 0]}
players:
  - {id: hunter, role: ranged, at: [0, 0]}
expect:
  - {event: damage, agent: dog, count: {min: 6}}
  - {event: damage, agent: hunter, target: dog, count: {max: 0}}
  - {value: outcome, eq: win}
  - {value: agents.dog.at.0, gt: 100}
