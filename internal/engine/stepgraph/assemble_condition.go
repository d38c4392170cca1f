package stepgraph

import (
	"math"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/lang/program"
)

// condition returns the first step of the node's condition.
func (a *assembler) condition(n *program.Node, yes, no *Step) *Step {
	if a.unabridged {
		return a.branch(n, a.Program.CondOf(n), yes, no)
	}
	return a.branch(n, a.params.Fold(n, a.Program.CondOf(n)), yes, no)
}

// branch turns all, any and not into jumps between the tests under them.
func (a *assembler) branch(n *program.Node, e *program.Expr, yes, no *Step) *Step {
	switch {
	case e.Op == program.OpNot:
		return a.branch(n, e.Args[0], no, yes)
	case e.Op == program.OpAll:
		for _, operand := range slices.Backward(e.Args) {
			yes = a.branch(n, operand, yes, no)
		}
		return yes
	case e.Op == program.OpAny:
		for _, operand := range slices.Backward(e.Args) {
			no = a.branch(n, operand, yes, no)
		}
		return no
	case a.unabridged:
		return a.add(Step{Op: Test, Node: n, Expr: e, Yes: yes, No: no})
	case e.Op == program.OpConst && e.Value.Bool:
		return yes
	case e.Op == program.OpConst:
		return no
	case e.Op == program.OpNe:
		return a.branch(n, &program.Expr{Op: program.OpEq, Type: program.Bool, Args: e.Args}, no, yes)
	}
	s := normalTest(e)
	s.Node, s.Yes, s.No = n, yes, no
	if s.Expr.Has(program.OpChance) {
		return a.add(s)
	}
	if yes == no {
		return yes
	}
	s.subject = s.Expr.Format(func(leaf *program.Expr, text string) string {
		return strconv.Itoa(int(leaf.Type)) + strconv.Itoa(int(leaf.Value.Type)) + strconv.Quote(text)
	})
	if both, ok := joinRanges(s); ok {
		return a.add(both)
	}
	return a.add(s)
}

// joinRanges makes one test of lo <= x && x <= hi.
func joinRanges(s Step) (Step, bool) {
	then := s.Yes
	if s.Op != Range || then.Op != Range || then.subject != s.subject || then.No != s.No {
		return s, false
	}
	s.Lo, s.Hi, s.Yes = max(s.Lo, then.Lo), min(s.Hi, then.Hi), then.Yes
	return s, true
}

// normalTest makes the step for one test. It puts a comparison in a normal form,
// with a constant on the right and otherwise with < or <=, so that the same test
// is known however it was written.
func normalTest(e *program.Expr) Step {
	if !e.Op.IsComparison() {
		return Step{Op: Test, Expr: e}
	}
	op, left, right := e.Op, e.Args[0], e.Args[1]
	if left.Op == program.OpConst || right.Op != program.OpConst && (op == program.OpGt || op == program.OpGe) {
		op, left, right = op.Mirrored(), right, left
	}
	if left.IsPlainSensor() && left.Type == program.Number && right.Op == program.OpConst && !math.IsInf(right.Value.Number, 0) {
		lo, hi := rangeOf(op, right.Value.Number)
		return Step{Op: Range, Expr: left, Lo: lo, Hi: hi}
	}
	return Step{Op: Test, Expr: &program.Expr{Op: op, Type: program.Bool, Args: []*program.Expr{left, right}}}
}

// rangeOf gives the numbers that compare so with x, ends included.
func rangeOf(op program.Op, x float64) (lo, hi float64) {
	lo, hi = math.Inf(-1), math.Inf(1)
	switch op {
	case program.OpLt:
		return lo, math.Nextafter(x, lo)
	case program.OpLe:
		return lo, x
	case program.OpGt:
		return math.Nextafter(x, hi), hi
	case program.OpGe:
		return x, hi
	default:
		return x, x
	}
}
