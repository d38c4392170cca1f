package engine

import "github.com/instinct/instinct/internal/engine/stepgraph"

// Loop is a host's functions behind the node "for". The host keeps the list of subjects.
type Loop[A any] struct {
	// Enter makes the current one the subject, and picks them all first if the call has
	// Started. False means that there is nobody, and ends the run with no Leave.
	Enter func(A, Call) bool
	// Leave follows each Enter that gave true, within the same tick.
	Leave func(A, Call)
	// Next moves on once the steps have ended for one subject. False means that it was the last.
	Next func(A, Call) bool
}

// loop plays the steps for one subject after another, until they run on or nobody is left.
func (b *Brain[A]) loop(a A, in *instr[A]) *instr[A] {
	host, call := &in.code.bindings.Loop, Call{b, &in.call.continuing}
	if !b.isRunning(in) {
		call.use = &in.call.starting
		*b.countCell(in.slot) = 0
		b.rewind(a, in)
	}
	for !b.interrupted && b.ask(a, host.Enter, call) {
		call.use = &in.call.continuing
		if b.round(a, in, call) == Running {
			return in.run
		}
		if b.interrupted || !b.ask(a, host.Next, call) {
			break
		}
	}
	if b.interrupted {
		return nil
	}
	return in.pick(*b.countCell(in.slot) > 0)
}

func (b *Brain[A]) ask(a A, host func(A, Call) bool, call Call) bool {
	b.agent = a
	defer b.noteOn(b.noteOn(call.Node()))
	return host(a, call)
}

// round ticks the steps for the subject that has been entered.
func (b *Brain[A]) round(a A, in *instr[A], call Call) Status {
	defer in.code.bindings.Loop.Leave(a, call)
	status := b.play(a, in.targets[0])
	if status == Success {
		*b.countCell(in.slot)++
	}
	if status != Running && !b.interrupted {
		b.rewind(a, in)
	}
	return status
}

// rewind has the steps start afresh. It cannot leave halting to the end of the
// tick, since they may be ticked again before that.
func (b *Brain[A]) rewind(a A, in *instr[A]) {
	b.unmarkChildren(in.node, stepgraph.Unmarked)
	b.haltRange(a, in.slot.Bit+1, in.slot.BitsEnd, false)
}
