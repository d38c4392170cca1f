package gen

import "github.com/instinct/instinct/internal/lang/program"

// startTimer notes that the node's time counts from now, and settles how long that is.
func (f *function) startTimer(n *program.Node) {
	f.say("%s = %s", f.cell(n, program.TimeCell), f.helper("moment", plain("%s", f.parameter("now"))))
	if n.TimeVaries() {
		f.settleSpan(n)
	}
}

func (f *function) settleSpan(n *program.Node) {
	settle := func(seconds expression) {
		f.say("%s = %s", f.cell(n, program.SpanCell), f.helper("moment", f.helper("span", seconds)))
	}
	if n.UpTo == nil {
		settle(f.valueOf(n, n.Amount))
		return
	}
	arithmetic := func(op program.Op, t program.Type) *program.Expr {
		return f.params.Fold(n, &program.Expr{Op: op, Type: t, Args: []*program.Expr{n.UpTo, n.Amount}})
	}
	low := f.valueOf(n, n.Amount)
	draw := func() {
		settle(join("+", low, f.product(f.spell(arithmetic(program.OpSub, program.Number)), f.random())))
	}
	// A range with no width takes no number from the stream.
	switch hasWidth := arithmetic(program.OpNe, program.Bool); {
	case hasWidth.Op != program.OpConst:
		settle(low)
		f.when(f.spell(hasWidth), draw)
	case hasWidth.Value.Bool:
		draw()
	default:
		settle(low)
	}
}

func (f *function) elapsed(n *program.Node) expression {
	return join("-", plain("%s", f.parameter("now")), f.helper("time of", f.cell(n, program.TimeCell)))
}

// span is how long the node's timer lasts, on the host's clock. It may first add statements.
func (f *function) span(n *program.Node) expression {
	if !n.TimeVaries() {
		if seconds := f.params.Fold(n, n.Amount); seconds.Op != program.OpConst {
			return f.helper("span", f.spell(seconds))
		}
		return plain("%d", n.Duration().Microseconds()*f.lang.clockPerMicrosecond)
	}
	span := f.cell(n, program.SpanCell)
	if f.lang.behindBrain { // a version of the program with a constant here may have started the timer
		f.when(join("&&", f.hasStarted(n), f.equal(span, plain("0"))), func() { f.settleSpan(n) })
	}
	return f.helper("time of", span)
}

func (f *function) hasStarted(n *program.Node) expression {
	return not(f.equal(f.cell(n, program.TimeCell), plain("0")))
}

// jumpWhileWaiting jumps if the node's timer has started, and its time is not up.
func (f *function) jumpWhileWaiting(n *program.Node, to *block) {
	f.jumpIf(join("&&", f.hasStarted(n), join("<", f.elapsed(n), f.span(n))), to)
}
