format: instinct/creature
schema_version: 1
id: brother_anvil
extends: sworn_twin
name: Brother Anvil
description: He charges at those who keep their distance.
targets:
  far_off: {within: 30, where: subject.distance >= 5, by: random}
abilities:
  - {id: hammer, damage: [110, 140]}
  - {id: ram, damage: 300, stun_s: 1}
reactions:
  - event: timer
    first_s: 8
    every_s: [10, 14]
    steps:
      - for: far_off
        steps: [{do: go_to, target: subject, speed: 25}, {do: cast, ability: ram, target: subject}]
  - event: ally_death
    name: brother_quill
    steps:
      - {do: say, text: "Get up, Quill. You have not finished the page."}
      - {do: summon, creature: quills_ghost, target: subject} # an add goes when its summoner dies
