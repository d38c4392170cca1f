format: instinct/creature
id: juggler
extends: lord
abilities:
  - {id: swing, damage: 1}
  - {id: first, damage: 2, cast_s: 2, range: 1, cooldown_s: 99}
  - {id: second, damage: 3, cast_s: 1}
stats: {attack_interval_s: 0.5}
reactions:
  - {event: signal, name: go, steps: [{do: cast, ability: first}, {do: say, text: landed}], finally: [{do: say, text: ended}]}
  - {event: signal, name: go, steps: [{do: cast, ability: second}]}
  - {event: signal, name: go, steps: [{wait_s: 1.5}, {do: say, text: unheld}]}
