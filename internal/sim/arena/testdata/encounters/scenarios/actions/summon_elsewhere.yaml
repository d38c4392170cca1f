# A spawn's places replace the file's, in the world's coordinates. No add outlives a reset.
format: instinct/scenario
world: combat
duration_s: 5
spawns: [{creature: mother, at: [10, 10], places: {nests: [[1, 2]]}}]
players: [{id: ann, at: [12, 10]}]
script: [{at_s: 0.5, do: leave, by: ann}]
expect:
  - {event: spawn, kind: whelp, at: [1, 2], count: {min: 2, max: 2}}
  - {event: dialogue, text: nested, count: {min: 2, max: 2}}
  - {value: agents.whelp-3.alive, eq: false}
