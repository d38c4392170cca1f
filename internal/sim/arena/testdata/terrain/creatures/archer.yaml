format: instinct/creature
id: archer
extends: grunt
stats: {attack_range: 20}
ai: {behavior_tree: ranged_kite}
