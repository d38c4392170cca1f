format: instinct/scenario
world: combat
description: It overlooks an ally beyond watch_range.
duration_s: 5
spawns: [{creature: priest, at: [0, 0], params: {watch_range: 9}}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [-35, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 500}]
expect:
  - {event: heal, count: {max: 0}}
