# Steps happen once each, in order and in one tick. What they set off is heard in the next.
format: instinct/scenario
world: combat
duration_s: 5
spawns: [{creature: stepper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [40, 0]}, {id: cy, at: [41, 0]}]
script:
  - {at_s: 0, do: damage, by: bo, target: stepper, amount: 0}
  - {at_s: 0, do: taunt, by: ann, target: stepper}
  - {at_s: 0.5, do: taunt, by: cy, target: stepper}
expect:
  - {event: dialogue, text: once_each, t: 1}
  - {event: dialogue, text: failed, count: {max: 0}}
  - {event: dialogue, text: after, t: 1}
  - {event: dialogue, text: in_order, t: 0}
  - {event: dialogue, text: next_tick, between_s: [0, 1], count: {min: 10, max: 10}}
  - {event: dialogue, text: round, t: 0, count: {min: 1, max: 1}}
  - {event: dialogue, text: round, between_s: [0, 0.2], count: {min: 3, max: 3}}
  - {event: dialogue, text: rounds_done, t: 0.2}
  - {event: dialogue, text: for_ever, count: {min: 4, max: 9}}
  - {event: dialogue, text: greeting, t: 2}
  - {event: dialogue, text: heads, count: {min: 10, max: 10}}
  - {event: dialogue, target: bo, t: 0}
  - {event: dialogue, target: ann, t: 1}
  - {event: dialogue, target: cy, count: {max: 0}}
  - {event: dialogue, text: all_named, t: 2}
  - {event: dialogue, text: nobody, count: {max: 0}}
