package meadow

import (
	_ "embed"
	"reflect"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

//go:embed lint_rules.txt
var lintRules string

// Definition describes the wildlife world to the stage and the tools.
func Definition() *sim.Definition {
	return &sim.Definition{
		Name:     "wildlife",
		Step:     time.Second,
		Scenario: shape.Of(reflect.TypeFor[Scenario]()),
		Open:     open,
		Verbs:    []string{touchVerb, offerVerb},
		Moves:    []string{"move_to_home", "fly_to_nearest"},
		Errands:  []string{"flee", "eat_nearest", "drink_nearest", "hide_nearest", "rest", "build_nest", "incubate", "follow_flock"},
		Events:   map[string][]string{"call": {"name"}, "emote": {"name"}, "season": {"name", "active"}},
		Activities: func() []string {
			return append(bridge.Catalog(wildlife.NewVocabulary()).ActionNames(), species.Dormancy, species.Absent)
		},
		Vocabularies: func() []*program.Catalog { return []*program.Catalog{bridge.Catalog(wildlife.NewVocabulary())} },
		Records:      speciesKind,
		LintRules:    lintRules,
		Examples:     builtin.Pack,
		Sweep:        sim.SweepFigures{Measure: measure},
		// The user's player keeps to a walk, since running would scare everything off.
		Studio: sim.StudioSettings{Speed: 10, Verbs: studioVerbs},
	}
}

func measure(summary any) sim.Result {
	budgets := map[string]map[string]float64{}
	for slug, s := range summary.(Summary).Species {
		budgets[slug] = s.Budget
	}
	return sim.Result{Budgets: budgets}
}
