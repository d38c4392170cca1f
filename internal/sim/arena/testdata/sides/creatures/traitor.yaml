format: instinct/creature
id: traitor
extends: grunt
friendly: true
reactions: [{event: signal, name: unmask, steps: [{do: set_side, friendly: false}]}]
