format: instinct/scenario
world: combat
description: With track_dps it measures its attackers. TestTrackDPS shows that the other dummy does not.
duration_s: 5
spawns: [{creature: dummy, id: a, at: [0, 0]}, {creature: dummy, id: b, at: [0, 100], params: {track_dps: false}}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 100}
  - {at_s: 0, do: damage, by: ann, target: b, amount: 100}
  - {at_s: 2, do: damage, by: ann, target: a, amount: 100}
  - {at_s: 2, do: damage, by: ann, target: b, amount: 100}
  - {at_s: 4, do: damage, by: ann, target: a, amount: 100}
  - {at_s: 4, do: damage, by: ann, target: b, amount: 100}
expect:
  - {value: agents.a.dps.ann, eq: 50}
