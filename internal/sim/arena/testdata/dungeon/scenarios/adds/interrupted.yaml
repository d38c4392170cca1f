format: instinct/scenario
world: combat
description: An interrupted summons brings nobody.
duration_s: 5
spawns: [{creature: summoner, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: summoner, amount: 1}
  - {at_s: 2.5, do: interrupt, by: ann, target: summoner}
expect:
  - {event: interrupted, name: call}
  - {event: spawn, kind: post, count: {max: 0}}
