format: instinct/scenario
schema_version: 1
world: combat
name: "Duel <b>à deux</b>"
duration_s: 30
spawns:
  - {creature: cur, at: [6, 0]}
players:
  - {id: ann, at: [0, 0], role: melee, max_hp: 200}
