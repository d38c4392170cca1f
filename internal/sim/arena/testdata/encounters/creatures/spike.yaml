format: instinct/creature
id: spike
extends: stone
effects: [{id: pinned, control: stun, tick_damage: 2}]
reactions: [{event: spawn, steps: [{do: apply, effect: pinned, target: subject}]}]
