# A cast that neither lands nor is interrupted is cancelled, with the cause.
format: instinct/scenario
world: combat
duration_s: 12
spawns: [{creature: slammer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 3, do: damage, by: ann, target: slammer, amount: 600}
  - {at_s: 5, do: damage, by: ann, target: slammer, amount: 600}
expect:
  - {event: ability, count: {min: 3, max: 3}}
  - {event: cancelled, name: slam, why: replaced, t: 1}
  - {event: cancelled, name: slam, why: transition, t: 3}
  - {event: cancelled, name: slam, why: death, t: 5}
