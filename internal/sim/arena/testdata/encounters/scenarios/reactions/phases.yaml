# Steps enter any phase. Leaving one ends its runs, and the next trigger is tested past a phase that has none.
format: instinct/scenario
world: combat
duration_s: 13
spawns: [{creature: cycler, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 4, do: damage, by: ann, target: cycler, amount: 1}
  - {at_s: 6, do: damage, by: ann, target: cycler, amount: 1}
  - {at_s: 11, do: apply, by: ann, target: cycler, effect: brand}
expect:
  - {event: dialogue, text: grounded, t: 0}
  - {event: dialogue, text: ordered, t: 2}
  - {event: dialogue, text: up, t: 2.1}
  - {event: phase, name: air, t: 3.1}
  - {event: ability, name: peck, between_s: [0, 7], count: {min: 1, max: 1}}
  - {event: ability, name: peck, t: 4.1}
  - {event: mechanic, name: gust, t: 4}
  - {event: dialogue, text: ouch, count: {min: 1, max: 1}}
  - {event: phase, name: ground, t: 5.2}
  - {event: phase, name: air, t: 8.3}
  - {event: phase, name: last, between_s: [11, 11.1]}
  - {event: dialogue, text: stale, count: {max: 0}}
