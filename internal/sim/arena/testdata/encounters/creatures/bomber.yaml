format: instinct/creature
id: bomber
extends: grunt
abilities: [{id: boom, damage: 10, radius: 4}]
effects: [{id: fuse, duration_s: 2, outlasts: true, on_expire: boom}]
reactions:
  - {event: death, steps: [{do: apply, effect: fuse, target: subject}, {do: summon, creature: grunt, count: 2}]}
