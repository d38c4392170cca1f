format: instinct/creature
id: coward
extends: grunt
ai: {params: {flee_at_hp_percent: 30}}
