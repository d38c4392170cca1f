format: instinct/creature
id: conjurer
extends: guard
reactions:
  - {event: spawn, steps: [{do: summon, creature: wolf}, {do: summon, creature: grunt, place: [10, 0]}]}
