# An add's effect with no duration holds until the add is killed.
format: instinct/scenario
world: combat
duration_s: 7
spawns: [{creature: warden, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [3, 0]}]
script: [{at_s: 4.5, do: damage, by: bo, target: spike-1, amount: 100}]
expect:
  - {event: effect, agent: ann, stacks: 1, by: spike-1, t: 1.1}
  - {event: damage, ability: pinned, count: {min: 3, max: 3}}
  - {event: effect, agent: ann, stacks: 0, between_s: [4.5, 4.6]}
