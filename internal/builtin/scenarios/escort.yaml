# Two bots see a peat cutter home through an ambush. If they are slow to notice it, she dies.
format: instinct/scenario
schema_version: 1
world: combat
duration_s: 120
size_m: [200, 100]
win_signal: arrived
spawns:
  - {creature: peat_cutter, id: cutter, at: [0, 0], protect: true}
players:
  - {id: shield, role: tank, at: [-3, 2]}
  - {id: bow, role: ranged, at: [-3, -2]}
script:
  - {at_s: 2, do: signal, by: shield, target: cutter, name: set_off}
expect:
  - {event: dialogue, agent: cutter, count: {min: 4, max: 4}}
  - {event: damage, target: cutter}
  - {event: death, count: {min: 3, max: 3}}
  - {value: outcome, eq: win}
  - {value: agents.cutter.at, eq: [80, 0]}
