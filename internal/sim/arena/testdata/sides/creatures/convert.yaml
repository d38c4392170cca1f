format: instinct/creature
id: convert
extends: grunt
abilities: [{id: hit, damage: 10, cast_s: 3}]
reactions: [{event: pull, steps: [{wait_s: 1}, {do: set_side, friendly: true}]}]
