format: instinct/creature
id: archer
stats: {attack_range: 20}
abilities: [{id: shoot, damage: 6, cast_s: 0.5}]
ai: {behavior_tree: ranged_kite}
