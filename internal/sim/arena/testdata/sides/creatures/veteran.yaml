format: instinct/creature
id: veteran
extends: guard
stats: {regen_percent_per_s: 0.1}
