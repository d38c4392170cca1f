format: instinct/creature
id: cycler
extends: idol
abilities: [{id: peck, damage: 1, phases: [air], first_s: 1}]
mechanics: [{id: gust, damage: 1, first_s: 1, when: self.hp < 1000}]
phases:
  phase_list:
    - {id: ground}
    - {id: air, transition: {duration: 1, dialogue: up}}
    - {id: last, trigger: {when: "stacks('brand') > 0"}}
reactions:
  - {event: phase, name: ground, steps: [{do: say, text: grounded}, {wait_s: 9}, {do: say, text: stale}]}
  - {event: timer, phases: [ground], first_s: 2, steps: [{do: enter_phase, name: air}, {do: say, text: ordered}, {wait_s: 3}, {do: say, text: stale}]}
  - {event: phase, name: air, steps: [{wait_s: 2}, {do: enter_phase, name: ground}]}
  - {event: hurt, phases: [air], steps: [{do: say, text: ouch}]}
