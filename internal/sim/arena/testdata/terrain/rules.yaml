format: instinct/rules
max_adds: 20
max_world_adds: 30
effects: [{id: vines, duration_s: 6, control: root}, {id: terror, duration_s: 14, control: fear}]
