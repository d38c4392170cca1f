format: instinct/creature
id: twin
extends: idol
effects: [{id: ghost, untargetable: true}]
abilities: [{id: swing, damage: 1, range: 20}]
reactions:
  - {event: death, when: "count('group') > 0", steps: [{wait_s: 1}, {do: revive, target: self, percent: 40}, {do: apply, effect: ghost}]}
  - {event: ally_death, when: "stacks('ghost') > 0", steps: [{do: set_health, percent: 0}]}
