# A root and a stun hold up a move of the script, which then goes on.
format: instinct/scenario
world: combat
duration_s: 5
spawns: [{creature: victim, at: [0, 45]}]
players: [{id: ann, at: [0, 0]}, {id: bo, at: [0, 2]}]
script:
  - {at_s: 0, do: move, by: ann, to: [20, 0], speed: 1}
  - {at_s: 0, do: move, by: bo, to: [20, 2], speed: 1}
  - {at_s: 1, do: apply, by: bo, target: ann, effect: snare}
  - {at_s: 1, do: stun, by: ann, target: bo, for_s: 3}
expect:
  - {value: agents.ann.at.0, gt: 2.8, lt: 3.2}
  - {value: agents.bo.at.0, gt: 1.8, lt: 2.2}
