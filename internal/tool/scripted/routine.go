package scripted

import (
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

func findRoutine(p *program.Program, name *document.Node, report *document.Report) *program.Node {
	var names []string
	for _, routine := range p.Routines {
		if routine.Name == name.Text {
			return routine
		}
		names = append(names, routine.Name)
	}
	f := report.Error(name.Pos, "UnknownNode", "there is no reaction %.60q", name.Text).Suggest(name.Text, names)
	if len(names) == 0 {
		f.Hint("have the case name a creature that has reactions")
	}
	return nil
}

// routineRun is how far a run of a routine has got.
type routineRun struct {
	part   int
	result engine.Status
	played bool // a part that does more than test has ended, with that result
}

// tick plays the parts in order, each to its end, as a host would once the routine's event
// has come. A guard that fails ends the run. The result is that of the first other part.
func (r *routineRun) tick(p *puppet, brain *engine.Brain[*puppet], routine *program.Node, now time.Duration) engine.Status {
	for ; r.part < len(routine.Children); r.part++ {
		part := routine.Children[r.part]
		status := brain.TickPart(p, part, now)
		if status == engine.Running {
			return status
		}
		if !r.played {
			r.result, r.played = status, !part.IsGuard()
		}
		if part.IsGuard() && status == engine.Failure {
			break
		}
	}
	result := r.result
	*r = routineRun{}
	return result
}
