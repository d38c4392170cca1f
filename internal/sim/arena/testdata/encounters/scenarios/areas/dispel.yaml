# An ability dispels by tag, and stuns.
format: instinct/scenario
world: combat
duration_s: 4
spawns: [{creature: purger, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: apply, by: ann, target: ann, effect: chill}, {at_s: 0, do: apply, by: ann, target: ann, effect: brand}]
expect:
  - {event: effect, name: chill, stacks: 0, t: 1}
  - {value: agents.ann.effects, eq: {brand: 1}}
  - {event: stun, agent: ann, ends_s: 4}
