format: instinct/rules
effects: # those of the players' spells
  - {id: frost, duration_s: 3, modifiers: {move_speed: 0.5}}
  - {id: sleep, duration_s: 30, control: stun, breaks_at: 1}
  - {id: venom, duration_s: 2, tick_damage: 15}
