format: instinct/creature
schema_version: 1
id: peat_cutter
name: Peat Cutter
description: Wants company on the road home. She sets off when she is asked, and rests halfway, where outlaws wait.
friendly: true
stats: {max_hp: 700, move_speed: 3, regen_percent_per_s: 0.5}
abilities:
  - {id: spade, damage: [10, 16]}
places:
  road: [[20, 0], [40, 10]]
  reeds: [[48, 20], [50, 2], [34, 22]]
  home: [[60, 10], [80, 0]]
reactions:
  - id: walk home
    event: signal
    name: set_off
    steps:
      - {do: say, text: "Stay close, {subject}. The causeway is not what it was."}
      - {do: go_to, place: road}
      - {do: say, text: Let me get my breath.}
      - {wait_s: 4}
      - {do: say, text: The reeds are moving.}
      - {do: summon, creature: reed_outlaw, place: reeds}
      - {wait_s: 2}
      - {do: go_to, place: home, speed: 6}
      - {do: say, text: That is my own door. Thank you.}
      - {do: signal, name: arrived}
ai:
  behavior_tree: melee_aggressive
  aggro_range: 6
