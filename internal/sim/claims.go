package sim

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/expect"
)

func loadClaims(source *Source, scenario *Scenario) *expect.Claims {
	var records []*document.Node
	for _, p := range source.Packs {
		for _, file := range p.Files(pack.Creature) {
			records = append(records, file.Root)
		}
	}
	return expect.Load(scenario.Expect, source.Root, records, source.Report)
}

// Test plays a new run to its end, and returns those of the scenario's claims that did not hold.
func (r *Run) Test() []expect.Failure {
	judge := r.claims.Judge()
	if r.rules.Activities != nil {
		judge.Activities = r.rules.Activities()
	}
	r.Log.Observe(func(e *Event) {
		if !judge.Wants(e.Name) {
			return
		}
		event := map[string]any{"t": InSeconds(e.Time), "agent": e.Agent}
		for _, field := range e.Fields {
			event[field.Key] = field.Value()
		}
		judge.See(e.Name, event)
	})
	for !r.Done() {
		r.Tick()
	}
	return judge.Failures(r.World.Summary())
}
