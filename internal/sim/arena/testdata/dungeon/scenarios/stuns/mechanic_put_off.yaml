format: instinct/scenario
world: combat
description: A mechanic that falls due in a stun comes after it.
duration_s: 6
spawns: [{creature: summoner, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: summoner, amount: 1}
  - {at_s: 1, do: stun, by: ann, target: summoner, for_s: 3}
expect:
  - {event: mechanic, between_s: [0, 3.9], count: {max: 0}}
  - {event: mechanic, between_s: [4, 4.2]}
