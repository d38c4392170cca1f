format: instinct/rules
effects:
  - {id: chill, duration_s: 4, tags: [magic], modifiers: {move_speed: 0.5}}
  - {id: venom, duration_s: 3, tick_damage: 10, max_stacks: 2, tags: [poison]}
  - {id: sleep, duration_s: 20, control: stun, breaks_at: 15}
  - {id: snare, duration_s: 2, control: root}
  - {id: hush, duration_s: 3, control: silence}
  - {id: dread, duration_s: 2, control: fear}
  - {id: ward, absorb: 25}
  - {id: brand, max_stacks: 9}
