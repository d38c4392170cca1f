package why

import (
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// partEnded gives a routine, which is never ticked itself, the result of the first
// of its parts that does more than test.
func (t *Tick) partEnded(part *program.Node, status engine.Status) {
	if routine := &t.nodes[part.Parent.Index]; !part.IsGuard() && !routine.ended {
		routine.visited, routine.ended, routine.status = true, true, status
	}
}

// routine says whether one played, and gives the host's notes and what its parts did.
func (e *explainer) routine(n *program.Node) string {
	e.guards(n)
	for _, part := range n.Children {
		if !part.IsGuard() && e.visited(part) {
			e.outcome(part, "")
		}
	}
	switch {
	case e.visited(n):
		return Name(n) + " " + pastTense[e.nodes[n.Index].status]
	case e.haltsWithin(n):
		return Name(n) + " was stopped"
	}
	return Name(n) + " did not start"
}

// guards gives what decided whether a routine would start.
func (e *explainer) guards(routine *program.Node) {
	e.own(routine, "")
	for _, part := range routine.Children {
		if part.IsGuard() && e.visited(part) {
			e.outcome(part, part.Name)
		}
	}
}
