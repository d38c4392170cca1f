format: instinct/creature
id: pilgrim
extends: grunt
ai: {leash_range: 12, aggro_range: 4}
places: {road: [[10, 0], [30, 0]]}
reactions:
  - {event: signal, name: go, steps: [{do: go_to, place: road, speed: 10}, {cond: "distance_to('road') < 0.1"}, {do: say, text: there}]}
