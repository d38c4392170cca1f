# What a creature is immune to has no hold on it.
format: instinct/scenario
world: combat
duration_s: 3
spawns: [{creature: golem, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [2, 1]}]
script:
  - {at_s: 0.5, do: apply, by: ann, target: golem, effect: sleep}
  - {at_s: 0.5, do: apply, by: ann, target: golem, effect: venom}
  - {at_s: 0.5, do: stun, by: ann, target: golem, for_s: 2}
  - {at_s: 0.5, do: interrupt, by: ann, target: golem}
  - {at_s: 0.5, do: taunt, by: bo, target: golem}
expect:
  - {event: effect, count: {max: 0}}
  - {event: stun, count: {max: 0}}
  - {event: interrupted, count: {max: 0}}
  - {event: target, target: bo, count: {max: 0}}
