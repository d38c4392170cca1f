format: instinct/scenario
world: combat
description: A tree that attacks makes no dummy, even if it heals to full and has no die.
duration_s: 3
spawns: [{creature: troll}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: troll, amount: 10}
  - {at_s: 2, do: damage, by: ann, target: troll, amount: 1000}
expect:
  - {event: damage, agent: troll, target: ann}
  - {event: death, agent: troll, between_s: [2, 2.1]}
