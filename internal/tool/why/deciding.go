package why

import (
	"slices"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// tests is what is known of the tests in a node's condition, which a loop may tick many times.
type tests struct {
	pending  []string           // the details of those made since the node was last visited
	verdicts map[string]verdict // by detail
}

type verdict struct {
	status  engine.Status
	decided bool // the condition's result, in some tick of the node
}

func (t *tests) record(e engine.Event, detail string) {
	switch e.Kind {
	case engine.Visited:
		t.pending = nil
	case engine.Checked:
		if t.verdicts == nil {
			t.verdicts = map[string]verdict{}
		}
		t.pending, t.verdicts[detail] = append(t.pending, detail), verdict{e.Status, t.verdicts[detail].decided}
	case engine.Ticked:
		status, deciding := t.replay(e.Node.Cond)
		for _, detail := range deciding {
			t.verdicts[detail] = verdict{status, true}
		}
	default: // no other event is about tests
	}
}

// replay takes the pending tests that e has made, and gives its result with those that decided it.
func (t *tests) replay(e *program.Expr) (status engine.Status, deciding []string) {
	status, stop := engine.Success, engine.Failure
	switch {
	case e.Op == program.OpAny:
		status, stop = stop, status
	case e.Op != program.OpAll && len(t.pending) > 0:
		deciding, t.pending = []string{t.pending[0]}, t.pending[1:]
		return t.verdicts[deciding[0]].status, deciding
	case e.Op != program.OpAll:
		return engine.Failure, nil
	}
	for _, operand := range e.Args {
		got, by := t.replay(operand)
		if got == stop {
			return got, by
		}
		deciding = append(deciding, by...)
	}
	return status, deciding
}

// decidingDetails leaves out the tests that made no difference. When a && b fails, that a held
// is no reason, and nor is it when a && b || c holds by c. A condition with a "not" keeps them all.
func (t *Tick) decidingDetails(n *program.Node) []string {
	r, details := &t.nodes[n.Index], t.details(n)
	if !r.ended || n.Cond == nil || n.Cond.Has(program.OpNot) {
		return details
	}
	return slices.DeleteFunc(details, func(detail string) bool {
		v, isTest := r.tests.verdicts[detail]
		return isTest && v != verdict{r.status, true}
	})
}
