format: instinct/scenario
world: combat
description: It decides whether damage events are marked for display.
duration_s: 1
spawns: [{creature: dummy, id: a, at: [0, 0]}, {creature: dummy, id: b, at: [0, 100], params: {show_damage_numbers: false}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 5}, {at_s: 0, do: damage, by: ann, target: b, amount: 5}]
expect:
  - {event: damage, target: a, show_number: true}
  - {event: damage, target: b, show_number: false}
