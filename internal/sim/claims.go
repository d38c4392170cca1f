package sim

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim/expect"
)

// claimsKey is for Share.
type claimsKey struct{}

func loadClaims(source *Source, world *Definition, scenario *Scenario) *expect.Claims {
	var records []*document.Node
	if kind := world.Records; kind != nil {
		for _, p := range source.Packs {
			for _, file := range p.Files(kind.Format) {
				records = append(records, file.Root)
			}
		}
	}
	return expect.Load(scenario.Expect, source.Root, world.Events, records, source.Report)
}

// Test plays a new run to its end, and returns those of the scenario's claims that did not hold.
func (r *Run) Test() []expect.Failure {
	judge := r.claims.Judge()
	if r.Definition.Activities != nil {
		judge.Activities = r.Definition.Activities()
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
