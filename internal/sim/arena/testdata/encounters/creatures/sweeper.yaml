format: instinct/creature
id: sweeper
extends: idol
mechanics: [{id: gale, radius: 9, push_m: 5, reaches: {from: creatures}}]
