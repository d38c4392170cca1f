format: instinct/creature
id: mover
extends: lord
reactions:
  - event: pull
    scene: true
    steps:
      - {do: teleport, place: [0, 10]}
      - {do: teleport, target: current, place: [20, 10]}
      - {do: go_to, target: current, within: 5, speed: 15}
      - {do: say, text: near}
      - {do: teleport, target: current, to: self}
      - {do: apply, effect: brand, stacks: 3, target: current}
      - {do: apply, effect: chill}
      - {do: set_health, percent: 30}
      - {do: set_health, percent: 50, target: current}
      - {wait_s: 1}
      - {do: remove, tag: magic}
      - {do: remove, effect: brand, target: current}
      - {wait_s: 1}
      - {do: despawn}
      - {do: say, text: gone}
