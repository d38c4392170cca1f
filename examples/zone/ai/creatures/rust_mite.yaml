format: instinct/creature
id: rust_mite
stats: {max_hp: 40, attack_interval_s: 4}
abilities:
  - {id: nip, damage: 8}
ai: {behavior_tree: corroder}
