format: instinct/creature
id: dazed
extends: grunt
effects: [{id: daze, duration_s: 2, modifiers: {attack_interval_s: 20}}]
reactions: [{event: timer, first_s: 1, steps: [{do: apply, effect: daze}]}]
