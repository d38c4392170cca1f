format: instinct/scenario
world: combat
description: A blow at 1 hit point still puts off its healing.
duration_s: 10
spawns: [{creature: dummy, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: dummy, amount: 5000}
  - {at_s: 4, do: damage, by: ann, target: dummy, amount: 5000}
expect:
  - {event: action, name: heal_to_full, between_s: [9, 9.2]}
  - {event: action, name: heal_to_full, count: {min: 1, max: 1}}
