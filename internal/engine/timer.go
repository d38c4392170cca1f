package engine

import (
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// seconds compiles the time of a node for which that varies.
func (v evaluator[A]) seconds(n *program.Node) func(*Brain[A], A) float64 {
	if n.UpTo == nil || n.UpTo.Value == n.Amount.Value {
		return v.number(n.Amount.Folded())
	}
	low, width := n.Amount.Value.Number, n.UpTo.Value.Number-n.Amount.Value.Number
	// The conversion keeps a processor from fusing the two operations, which would round differently.
	return func(b *Brain[A], _ A) float64 { return low + float64(width*b.Random()) }
}

// startTimer notes that the node's time counts from now, and settles how long that is.
func (b *Brain[A]) startTimer(a A, in *instr[A]) {
	*b.timeCell(in.slot) = momentOf(b.now)
	if in.scores != nil {
		b.settleSpan(a, in)
	}
}

func (b *Brain[A]) settleSpan(a A, in *instr[A]) {
	span := time.Duration(0)
	if seconds := in.scores[0](b, a); seconds > 0 { // and so not NaN
		span = program.Seconds(min(seconds, program.MaxSeconds))
	}
	*b.spanCell(in.slot) = momentOf(span)
}

// span is how long the timer that was last started lasts.
func (b *Brain[A]) span(a A, in *instr[A]) time.Duration {
	if in.scores == nil {
		return in.duration
	}
	if *b.spanCell(in.slot) == never { // it was started by a version of the program with a constant here
		b.settleSpan(a, in)
	}
	return b.spanCell(in.slot).time()
}

// hasWaited reports whether the node's duration has passed since the time in its
// cell, and tells the trace how long is left if not.
func (b *Brain[A]) hasWaited(a A, in *instr[A]) bool {
	since := *b.timeCell(in.slot)
	if since == never {
		return true
	}
	left := b.span(a, in) - (b.now - since.time())
	if left > 0 {
		b.emit(Event{Kind: Held, Node: in.node, Left: left})
	}
	return left <= 0
}

func (b *Brain[A]) cooledDown(a A, in *instr[A]) bool {
	if b.isRunning(in) {
		return true
	}
	ready := b.hasWaited(a, in)
	if ready {
		b.startTimer(a, in)
	}
	return ready
}

func (b *Brain[A]) inTime(a A, in *instr[A]) bool {
	if !b.isRunning(in) {
		b.startTimer(a, in)
	}
	allowed := b.span(a, in)
	late := b.now-b.timeCell(in.slot).time() > allowed
	if late {
		b.emit(Event{Kind: TimedOut, Node: in.node, Left: allowed})
	}
	return !late
}

func (b *Brain[A]) wait(a A, in *instr[A]) *instr[A] {
	if !b.isRunning(in) {
		b.startTimer(a, in)
	}
	if b.hasWaited(a, in) {
		return in.yes
	}
	return in.run
}

// ClearCooldowns makes every cooldown ready, or only those in routines.
func (b *Brain[A]) ClearCooldowns(routinesOnly bool) {
	layout := &b.Code().layout
	slots := layout.Slots
	if routinesOnly {
		slots = slots[len(layout.Program.MainNodes()):]
	}
	for i := range slots {
		if slots[i].Node.Kind == program.Cooldown {
			*b.timeCell(&slots[i]) = never
		}
	}
}
