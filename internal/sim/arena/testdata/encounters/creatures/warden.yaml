format: instinct/creature
id: warden
extends: idol
reactions: [{event: timer, first_s: 1, steps: [{do: summon, creature: spike, target: current}]}]
