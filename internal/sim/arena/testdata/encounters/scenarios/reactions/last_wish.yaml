# The dead can apply an effect that bursts later, and summon adds that fight on.
format: instinct/scenario
world: combat
duration_s: 8
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [30, 0]}, {id: cy, at: [32, 0]}]
script: [{at_s: 1, do: damage, by: bo, target: bomber, amount: 100}]
expect:
  - {event: damage, ability: boom, t: 3, count: {min: 2, max: 2}}
  - {event: damage, agent: grunt-2}
  - {event: despawn, count: {max: 0}}
