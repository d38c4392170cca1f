format: instinct/creature
id: poacher
extends: grunt
stats: {attack_range: 20}
ai: {behavior_tree: ranged_kite, forget_s: 4}
