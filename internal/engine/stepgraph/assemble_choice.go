package stepgraph

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// chooser assembles a random or a utility selector. A child that fails is
// marked, and leads back to the choice: the only step that goes backwards.
func (a *assembler) chooser(n *program.Node, to next) *Step {
	var starts, retries []*Step
	for _, child := range slices.Backward(n.Children) {
		retry := a.add(Step{Op: SetMark, Node: child, Mark: Failed})
		retries = append(retries, retry)
		after := next{to.yes, retry, a.then(SetChosen, child, to.run)}
		if n.NoRepeat { // a child that fails at once was not played, and so does not count
			after.yes, after.run = a.then(SetDrawn, child, after.yes), a.then(SetDrawn, child, after.run)
		}
		starts = append(starts, a.node(child, after))
	}
	slices.Reverse(starts)
	choose := a.add(Step{Op: Draw, Node: n, Targets: starts, No: to.no})
	for _, retry := range retries {
		retry.back = choose
	}
	if n.Kind == program.Random {
		return a.then(BeginRun, n, choose)
	}
	choose.Op = Best
	return a.then(BeginRun, n, a.then(ClearFailures, n, choose))
}
