format: instinct/creature
id: anchor
extends: stone
immune: [push]
