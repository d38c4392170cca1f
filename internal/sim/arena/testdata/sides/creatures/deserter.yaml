format: instinct/creature
id: deserter
extends: grunt
friendly: true
faction: town
reactions: [{event: pull, steps: [{wait_s: 1}, {do: set_side, friendly: false}]}]
