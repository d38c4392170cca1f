format: instinct/creature
schema_version: 1
id: cur
extends: bracken_hound
stats: {max_hp: 600}
