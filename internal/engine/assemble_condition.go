package engine

import (
	"math"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/lang/program"
)

// condition returns the first step of the node's condition.
func (a *assembler) condition(n *program.Node, yes, no *step) *step {
	if a.traced {
		return a.branch(n, n.Cond, yes, no)
	}
	return a.branch(n, fold(n.Cond), yes, no)
}

// branch turns all, any and not into jumps between the tests under them.
func (a *assembler) branch(n *program.Node, e *program.Expr, yes, no *step) *step {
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
	case a.traced:
		return a.add(step{op: opTest, node: n, expr: e, traced: true, yes: yes, no: no})
	case e.Op == program.OpConst && e.Value.Bool:
		return yes
	case e.Op == program.OpConst:
		return no
	case e.Op == program.OpNe:
		return a.branch(n, &program.Expr{Op: program.OpEq, Type: program.Bool, Args: e.Args}, no, yes)
	}
	s := fuse(e)
	s.yes, s.no = yes, no
	if s.expr.Has(program.OpChance) {
		return a.add(s)
	}
	if yes == no {
		return yes
	}
	s.subject = s.expr.Format(func(leaf *program.Expr, text string) string {
		return strconv.Itoa(int(leaf.Type)) + strconv.Itoa(int(leaf.Value.Type)) + strconv.Quote(text)
	})
	if both, ok := joinRanges(s); ok {
		return a.add(both)
	}
	return a.add(s)
}

// joinRanges makes one test of lo <= x && x <= hi.
func joinRanges(s step) (step, bool) {
	then := s.yes
	if s.op != opRange || then.op != opRange || then.subject != s.subject || then.no != s.no {
		return s, false
	}
	s.lo, s.hi, s.yes = max(s.lo, then.lo), min(s.hi, then.hi), then.yes
	return s, true
}

// fuse picks the cheapest instruction that makes the test.
func fuse(e *program.Expr) step {
	s := step{op: opTest, expr: e}
	switch {
	case isPlainSensor(e):
		s.op = opBool
	case e.Op == program.OpRead && e.Sensor.Arg == program.Number && e.Args[0].Op == program.OpConst:
		s.op = opBoolAt
	case e.Op == program.OpRead && e.Sensor.Arg == program.Number && isPlainSensor(e.Args[0]):
		s.op = opBoolAtOf
	case e.Op.IsComparison():
		op, left, right := e.Op, e.Args[0], e.Args[1]
		if left.Op == program.OpConst || right.Op != program.OpConst && (op == program.OpGt || op == program.OpGe) {
			op, left, right = op.Mirrored(), right, left
		}
		s.expr = &program.Expr{Op: op, Type: program.Bool, Args: []*program.Expr{left, right}}
		fuseComparison(&s, op, left, right)
	}
	return s
}

func fuseComparison(s *step, op program.Op, left, right *program.Expr) {
	switch constant := right.Op == program.OpConst; {
	case !isPlainSensor(left):
	case constant && left.Type == program.Text:
		s.op = opText
	case constant && left.Type == program.Number && !math.IsInf(right.Value.Number, 0):
		s.op, s.expr = opRange, left
		s.lo, s.hi = rangeOf(op, right.Value.Number)
	case isPlainSensor(right) && op == program.OpLt:
		s.op = opLess
	case isPlainSensor(right) && op == program.OpLe:
		s.op = opAtMost
	}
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
	}
	return x, x
}

func isPlainSensor(e *program.Expr) bool { return e.Op == program.OpRead && len(e.Args) == 0 }

// fold works out whatever depends only on constants, which params now are.
func fold(e *program.Expr) *program.Expr {
	out := *e
	out.Label, out.Args = "", make([]*program.Expr, len(e.Args))
	constant := e.Op >= program.OpIn
	for i, arg := range e.Args {
		out.Args[i] = fold(arg)
		constant = constant && out.Args[i].Op == program.OpConst
	}
	if constant {
		return &program.Expr{Op: program.OpConst, Type: e.Type, Value: evaluator[struct{}]{}.value(&out)(nil, struct{}{})}
	}
	if e.Op == program.OpEq && out.Args[1].Op == program.OpConst && out.Args[1].Value.Bool {
		return out.Args[0]
	}
	if e.Op == program.OpEq && out.Args[1].Op == program.OpConst && out.Args[1].Type == program.Bool {
		return &program.Expr{Op: program.OpNot, Type: program.Bool, Args: out.Args[:1]}
	}
	return &out
}
