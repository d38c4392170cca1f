# Each event starts its reaction within a tick, with the right subject.
format: instinct/scenario
world: combat
duration_s: 16
spawns: [{creature: herald, at: [0, 0], group: g, respawn_s: 2}, {creature: stone, at: [0, 9], group: g}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [3, 0], max_hp: 5}, {id: cy, at: [30, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: herald, amount: 10}
  - {at_s: 2, do: damage, by: ann, target: herald, amount: 60}
  - {at_s: 4, do: interrupt, by: cy, target: herald}
  - {at_s: 5, do: apply, by: cy, target: herald, effect: chill}
  - {at_s: 6, do: signal, by: cy, target: herald, name: go}
  - {at_s: 7, do: damage, by: ann, target: herald, amount: 500}
  - {at_s: 8, do: heal, by: stone, target: herald, amount: 500}
  - {at_s: 10, do: damage, by: ann, target: herald, amount: 500}
  - {at_s: 11, do: damage, by: ann, target: stone, amount: 500}
  - {at_s: 13, do: damage, by: cy, target: herald, amount: 5000}
expect:
  - {event: dialogue, text: spawn, between_s: [0, 0.1], count: {min: 1, max: 1}}
  - {event: dialogue, text: spawn, between_s: [15, 15.2], count: {min: 1, max: 1}}
  - {event: dialogue, text: "pull {subject}", target: ann, between_s: [0, 0.1], count: {min: 1, max: 1}}
  - {event: dialogue, text: "hit {subject}", between_s: [0, 0.1], count: {min: 2, max: 2}}
  - {event: dialogue, text: "hit {subject}", target: bo}
  - {event: dialogue, text: "kill {subject}", target: bo, between_s: [0, 0.1], count: {min: 1, max: 1}}
  - {event: dialogue, text: "hurt {subject}", target: ann, between_s: [0, 3], count: {min: 1, max: 1}}
  - {event: dialogue, text: "interrupted {subject}", target: cy, t: 4}
  - {event: dialogue, text: "effect {subject}", target: cy, t: 5}
  - {event: dialogue, text: "effect_end {subject}", target: cy, t: 9}
  - {event: dialogue, text: "signal {subject}", target: cy, t: 6}
  - {event: signal, agent: cy, name: go, t: 6}
  - {event: dialogue, text: other, count: {max: 0}}
  - {event: dialogue, text: condition, count: {min: 2, max: 2}}
  - {event: dialogue, text: "ally_death {subject}", target: stone, between_s: [11, 11.1]}
  - {event: dialogue, text: "death {subject}", target: cy, between_s: [13, 13.1]}
