# Healing ticks, modifiers, invulnerable, untargetable and outlasts.
format: instinct/scenario
world: combat
duration_s: 9
spawns: [{creature: blesser, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: blesser, amount: 10}
  - {at_s: 2.5, do: damage, by: ann, target: blesser, amount: 10}
  - {at_s: 7, do: damage, by: ann, target: blesser, amount: 1000}
expect:
  - {event: heal, ability: mending, amount: 5, count: {min: 4, max: 4}}
  - {event: damage, target: blesser, count: {min: 2, max: 2}}
  - {event: effect, name: hidden, stacks: 0, t: 5}
  - {event: damage, target: ann, between_s: [3.1, 4.9], count: {max: 0}}
  - {event: reset, count: {max: 0}}
  - {event: damage, ability: lasting, t: 8}
  - {value: agents.ann.effects, eq: {lasting: 1}}
