format: instinct/creature
id: blesser
extends: idol
effects:
  - {id: mending, duration_s: 2, tick_s: 0.5, tick_heal: 10, modifiers: {healing_taken: 0.5, threat: 3}}
  - {id: shell, duration_s: [1, 1], invulnerable: true}
  - {id: hidden, duration_s: "subject.max_hp / 500", untargetable: true}
  - {id: lasting, duration_s: 20, outlasts: true, tick_damage: 1}
  - {id: fleeting, duration_s: 20}
mechanics:
  - {id: quake, damage: 100, radius: 9}
  - {id: missed, damage: 1, radius: 9, first_s: 4, target: self}
reactions:
  - event: pull
    steps:
      - {do: apply, effect: mending, target: current}
      - {do: apply, effect: lasting, target: current}
      - {do: apply, effect: fleeting, target: current}
      - {wait_s: 2}
      - {do: apply, effect: shell}
      - {wait_s: 1}
      - {do: apply, effect: hidden, target: current}
