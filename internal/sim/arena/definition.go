package arena

import (
	_ "embed"
	"reflect"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/bots"
)

//go:embed lint_rules.txt
var lintRules string

// Definition describes the combat world to the stage and the tools.
func Definition() *sim.Definition {
	return &sim.Definition{
		Name:     "combat",
		Step:     100 * time.Millisecond,
		Scenario: shape.Of(reflect.TypeFor[Scenario]()),
		Open:     open,
		Verbs:    verbs,
		Moves:    moves,
		Events:   eventFields,
		Vocabularies: func() []*program.Catalog {
			return []*program.Catalog{bridge.Catalog(combat.NewVocabulary()), bridge.Catalog(bots.NewVocabulary())}
		},
		Records:      creatureKind,
		OtherFormats: []sim.FileFormat{rulesFormat},
		LintRules:    lintRules,
		Examples:     builtin.Pack,
		Sweep:        sim.SweepFigures{Outcomes: true, Metrics: metrics, Measure: measure},
		Studio: sim.StudioSettings{
			MoveSpeedMS: 7, // a run
			Verbs:       studioVerbs,
		},
	}
}

var metrics = []sim.Metric{
	{Key: "outcome_s", Optional: true, Elapsed: true},
	{
		Key: "fight_s", Optional: true, Elapsed: true, Title: "Time to kill", Unit: " s", Decimals: 1,
		Note: "The mean over the wins alone. Where few runs were won, those are the lucky ones.", NoValues: "No run was won.",
	},
	{Key: "deaths", Ceiling: "players", Title: "Player deaths", Decimals: 2, Note: "The mean number in a run, over all runs."},
	{Key: "kills"},
}

func measure(summary any) sim.Result {
	s := summary.(Summary)
	values := map[string]float64{"deaths": float64(s.Deaths), "players": float64(s.players), "kills": float64(s.Kills)}
	if s.OutcomeS != nil {
		values["outcome_s"] = *s.OutcomeS
	}
	if s.FightS != nil {
		values["fight_s"] = *s.FightS
	}
	return sim.Result{Outcome: s.Outcome, Metrics: values}
}
