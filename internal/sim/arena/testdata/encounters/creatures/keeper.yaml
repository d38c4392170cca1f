format: instinct/creature
id: keeper
extends: idol
reactions: [{event: pull, steps: [{do: summon, creature: martyr}]}]
