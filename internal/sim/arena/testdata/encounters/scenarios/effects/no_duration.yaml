# Damage is worked out before apply. An effect with no duration ends with the fight.
format: instinct/scenario
world: combat
duration_s: 8
spawns: [{creature: brander, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 2.5, do: teleport, by: ann, to: [300, 0]}]
expect:
  - {value: agents.ann.hp, eq: 970}
  - {event: effect, name: brand, stacks: 0, between_s: [2.5, 4]}
