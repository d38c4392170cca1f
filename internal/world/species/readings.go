package species

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// readings are the values of some sensors, with 1 for true. All else is unknown.
type readings map[string]float64

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// ruleOut reports whether a condition is false, whatever is unknown.
func (r readings) ruleOut(e *program.Expr) bool {
	x, known := r.value(e)
	return known && x == 0
}

// keepFrom reports whether a guard before a node fails, or every way into its state does.
func (r readings) keepFrom(p *program.Program, n *program.Node) bool {
	for ; n.Parent != nil; n = n.Parent {
		if n.Kind == program.State {
			return n != p.Initial && !slices.ContainsFunc(p.Transitions, func(t *program.Node) bool { return t.To == n && !r.ruleOut(t.Cond) })
		}
		if n.Parent.Kind == program.Sequence && slices.ContainsFunc(n.Parent.Children, func(guard *program.Node) bool {
			return guard.Index < n.Index && guard.Kind == program.Cond && r.ruleOut(guard.Cond)
		}) {
			return true
		}
	}
	return false
}

func (r readings) value(e *program.Expr) (x float64, known bool) {
	switch {
	case e == nil || e.Type == program.Text:
		return 0, false
	case e.Op == program.OpConst:
		return e.Value.Number*truth(e.Type == program.Number) + truth(e.Value.Bool), true
	case e.Op == program.OpRead:
		x, known = r[e.Sensor.Name]
		return x, known
	}
	var args []float64 // those that are known
	for _, arg := range e.Args {
		if x, known := r.value(arg); known {
			args = append(args, x)
		}
	}
	switch {
	case e.Op == program.OpAll && slices.Contains(args, 0):
		return 0, true
	case e.Op == program.OpAny && slices.Contains(args, 1):
		return 1, true
	case len(args) < len(e.Args):
		return 0, false
	}
	return compute(e.Op, args)
}

func compute(op program.Op, args []float64) (x float64, known bool) {
	switch {
	case op == program.OpAll, op == program.OpAny: // no argument has settled it
		return truth(op == program.OpAll), true
	case op == program.OpNot:
		return 1 - args[0], true
	case op == program.OpNeg:
		return -args[0], true
	case op == program.OpIn:
		return truth(slices.Contains(args[1:], args[0])), true
	case op.IsArithmetic():
		return op.Compute(args[0], args[1]), true
	case op.IsComparison():
		a, b := args[0], args[1]
		return truth([...]bool{a < b, a <= b, a > b, a >= b, a == b, a != b}[op-program.OpLt]), true
	}
	return 0, false
}
