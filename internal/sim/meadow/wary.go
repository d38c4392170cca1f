package meadow

import (
	"fmt"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/species"
)

// waryFact tells the guide how near a threat must be to frighten a species, and why.
func waryFact(record *species.Record, p *program.Program) sim.Fact {
	metres := func(reach *prove.Reach) string { return fmt.Sprintf("%.6g m", record.WaryM(reach)) }
	reach := prove.Reachable(p)
	wary := sim.Fact{Label: "Wary distance", Doc: "How near a threat must be to raise its fear", Value: metres(reach), Origin: "default"}
	if record.Behavior.WaryM > 0 {
		wary.Origin = "stated"
		return wary
	}
	if species.TestedThreatM(reach) > 0 {
		wary.Origin = "inferred"
	}
	for _, phase := range record.Seasonal.Phases {
		if phase.BehaviorParams == nil {
			continue
		}
		during := p.Override([]*document.Node{phase.BehaviorParams}, &document.Report{})
		if during == nil {
			continue
		}
		if value := metres(prove.Reachable(during)); value != wary.Value {
			wary.Changes = append(wary.Changes, sim.Change{Value: value, When: "in " + phase.Name})
		}
	}
	return wary
}
