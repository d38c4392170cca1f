package bots

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// defaultAbilities suit players of 1000 hit points. A tank outdoes the others' threat by half.
var defaultAbilities = map[string]string{
	tank: `
- {id: strike, damage: [35, 45], threat: 160}
- {id: sweep, damage: [15, 25], threat: 200, radius: 8, cooldown_s: 4.5}
- {id: throw, damage: 10, threat: 150, range: 25, cooldown_s: 4.5}
- {id: taunt, taunt: true, cooldown_s: 8}
- {id: bash, interrupt: true, cooldown_s: 15}`,
	healer: `
- {id: mend, heal: [180, 220], cast_s: 1.5}
- {id: salve, heal: 250, cooldown_s: 10}
- {id: chorus, heal: [110, 130], radius: 30, cooldown_s: 10}
- {id: smite, damage: [25, 35], cast_s: 1.5}`,
	melee: `
- {id: slash, damage: [80, 100]}
- {id: rend, damage: [160, 200], cooldown_s: 9}
- {id: kick, interrupt: true, cooldown_s: 12}`,
	ranged: `
- {id: bolt, damage: [75, 95], cast_s: 1.5}
- {id: burst, damage: [140, 180], cooldown_s: 9}
- {id: hush, interrupt: true, cooldown_s: 20}`,
}

// abilitiesOf returns a fresh list of a role's abilities.
func abilitiesOf(role string, report *document.Report) (list []Ability) {
	root, _ := document.Parse(role+".yaml", []byte(defaultAbilities[role]))
	shape.Decode(root, &list, report)
	return list
}
