format: instinct/rules
threat_per_damage: 2
threat_per_heal: 3
melee_switch_percent: 150
ranged_switch_percent: 200
taunt_hold_s: 1
no_path_s: 2
leash_range: 20
