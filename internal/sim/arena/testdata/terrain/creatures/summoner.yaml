format: instinct/creature
id: summoner
extends: lord
mechanics: [{id: call, adds: [{creature: grunt, count: 6}, {creature: grunt, at: [-8, 0]}]}]
