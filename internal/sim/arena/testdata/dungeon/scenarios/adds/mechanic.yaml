format: instinct/scenario
world: combat
description: A mechanic summons at a place relative to the boss, with a copy of its table.
duration_s: 8
spawns: [{creature: summoner, at: [20, 20]}]
players: [{id: ann, at: [22, 20]}]
script: [{at_s: 0, do: damage, by: ann, target: summoner, amount: 40}]
expect:
  - {event: spawn, agent: post-1, at: [20, 26], between_s: [3, 3.2]}
  - {event: spawn, agent: post-2, between_s: [7, 7.2]}
  - {value: agents.post-1.threat.ann, eq: 40}
