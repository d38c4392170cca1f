format: instinct/scenario
world: combat
description: Taunts by whoever has the most threat add none.
duration_s: 5
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0], threat_multiplier: 5}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 200}
  - {at_s: 1, do: taunt, by: ann, target: post}
  - {at_s: 2, do: taunt, by: ann, target: post}
  - {at_s: 3, do: taunt, by: ann, target: post}
expect:
  - {value: agents.post.threat.ann, eq: 1000}
  - {event: target, count: {min: 1, max: 1}}
