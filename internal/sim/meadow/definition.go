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
		Meals:    []string{"eat_nearest", "hunt"},
		Events: map[string][]string{
			"call": {"name"}, "emote": {"name"}, "season": {"name", "active"}, "weather": {"rain"}, "hunt": {"target"}, "caught": {"by"},
		},
		Activities: func() []string {
			return append(bridge.Catalog(wildlife.NewVocabulary()).ActionNames(), species.Dormancy, species.Absent, species.Migration)
		},
		Vocabularies: func() []*program.Catalog { return []*program.Catalog{bridge.Catalog(wildlife.NewVocabulary())} },
		Records:      speciesKind,
		LintRules:    lintRules,
		Examples:     builtin.Pack,
		Sweep:        sim.SweepFigures{Metrics: metrics, Measure: measure},
		// The user's player keeps to a walk, since running would scare everything off.
		Studio: sim.StudioSettings{Speed: 10, Verbs: studioVerbs},
	}
}

var metrics = []sim.Metric{
	{Key: "hunts", Optional: true, Rare: true, Title: "Hunts", Decimals: 1, Note: "The mean number in a run, of all species."},
	{Key: "catches", Optional: true, Rare: true, Title: "Catches", Decimals: 1, Note: "The mean number in a run, of all species."},
	{Key: "catch_percent", Optional: true, Rare: true, Title: "Hunt success", Unit: "%", Decimals: 1, Note: "Catches as a share of hunts: the mean over the runs that had a hunt."},
}

func measure(summary any) sim.Result {
	result := sim.Result{Budgets: map[string]map[string]float64{}, Metrics: map[string]float64{}}
	for slug, s := range summary.(Summary).Species {
		result.Budgets[slug] = s.Budget
		if s.canHunt {
			result.Metrics["hunts"] += float64(s.Hunts)
			result.Metrics["catches"] += float64(s.Catches)
		}
	}
	if hunts := result.Metrics["hunts"]; hunts > 0 {
		result.Metrics["catch_percent"] = 100 * result.Metrics["catches"] / hunts
	}
	return result
}
