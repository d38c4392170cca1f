format: instinct/creature
id: victim
extends: grunt
stats: {max_hp: 1000, attack_interval_s: 0.5}
ai: {aggro_range: 50, leash_range: 100}
