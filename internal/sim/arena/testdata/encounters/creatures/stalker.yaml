format: instinct/creature
id: stalker
extends: idol
reactions:
  - {event: timer, first_s: 1, steps: [{do: engage, target: {from: players, within: 50, by: farthest}, for_s: 3}]}
  - {event: timer, first_s: 8, steps: [{do: threat, target: {count: all}, factor: 0.5}, {do: threat, target: {skip: 1}, add: 500}]}
