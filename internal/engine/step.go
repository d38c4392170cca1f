package engine

import (
	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// play carries out a plain graph, from in to its end. It halts nothing.
func (b *Brain[A]) play(a A, in *instr[A]) Status {
	for !b.interrupted {
		switch {
		case in.op == opEnd:
			return in.status
		case in.op != opTest:
			in = b.runStep(a, in)
		case in.test(b, a) == in.jumpsIf:
			in = in.yes
		default:
			in = in.next()
		}
	}
	return Failure
}

// runStep carries out an instruction that Tick does not, and returns the next.
// If the host stops or switches the brain meanwhile, the result is not used.
func (b *Brain[A]) runStep(a A, in *instr[A]) *instr[A] {
	switch in.step {
	case stepgraph.Test, stepgraph.Range, stepgraph.End: // these have opcodes of their own
	case stepgraph.GoTo:
	case stepgraph.Act:
		return b.act(a, in)
	case stepgraph.KeepRunning:
		set := b.bits(int(in.word))
		set.live |= in.mask
		set.seen |= in.mask
	case stepgraph.BeginRun:
		b.beginRun(in)
	case stepgraph.SetMark:
		b.setMark(in.slot.Mark, in.mark)
	case stepgraph.HasSucceeded:
		return in.pick(b.mark(in.slot.Mark) == stepgraph.Succeeded)
	case stepgraph.ClearFailure:
		if b.mark(in.slot.Mark) == stepgraph.Failed {
			b.setMark(in.slot.Mark, stepgraph.Unmarked)
		}
	case stepgraph.ClearFailures:
		b.unmarkChildren(in.node, stepgraph.Failed)
	case stepgraph.SetChosen:
		b.unmarkChildren(in.node.Parent, stepgraph.Chosen)
		b.setMark(in.slot.Mark, stepgraph.Chosen)
	case stepgraph.SetDrawn:
		*b.drawCell(in.slot) = in.count
	case stepgraph.Yield:
		if b.extra.parts.switchTo != nil {
			return in.run
		}
	case stepgraph.Loop:
		return b.loop(a, in)
	case stepgraph.Join:
		return b.join(in)
	case stepgraph.Count:
		successes := b.countCell(in.slot)
		*successes++
		if *successes < in.count {
			return in.run
		}
	case stepgraph.Cooldown:
		return in.pick(b.cooledDown(a, in))
	case stepgraph.Timeout:
		return in.pick(b.inTime(a, in))
	case stepgraph.Wait:
		return b.wait(a, in)
	case stepgraph.Store:
		b.store(a, in)
	case stepgraph.Draw:
		return b.draw(a, in)
	case stepgraph.Best:
		return b.best(a, in)
	case stepgraph.Dispatch:
		return b.dispatch(a, in)
	case stepgraph.Dwell:
		return in.pick(b.hasWaited(a, in))
	case stepgraph.Enter:
		b.enter(a, in.node)
	case stepgraph.TellVisited:
		b.emit(Event{Kind: Visited, Node: in.node, Status: in.status})
	case stepgraph.TellTicked:
		b.emit(Event{Kind: Ticked, Node: in.node, Status: in.status})
	case stepgraph.TellRemembered:
		b.emit(Event{Kind: Remembered, Node: in.node, Status: in.status})
	}
	return in.yes
}

func (b *Brain[A]) isRunning(in *instr[A]) bool { return b.bits(int(in.word)).live&in.mask != 0 }

// beginRun forgets what a node noted in its last run, unless that run goes on.
func (b *Brain[A]) beginRun(in *instr[A]) {
	if b.isRunning(in) {
		return
	}
	if in.slot.Cells[program.CountCell] != none {
		*b.countCell(in.slot) = 0
	}
	if b.Code().layout.FirstMark(in.node) != none {
		b.unmarkChildren(in.node, stepgraph.Unmarked)
	}
}

// join gives the result of a parallel, from the marks of its children.
func (b *Brain[A]) join(in *instr[A]) *instr[A] {
	first, children := b.Code().layout.FirstMark(in.node), len(in.node.Children)
	var counts [stepgraph.Chosen + 1]int64
	for i := range children {
		counts[b.mark(first+i)]++
	}
	done := counts[stepgraph.Succeeded] >= in.count
	if !done && counts[stepgraph.Failed] <= int64(children)-in.count {
		return in.run
	}
	// Its running children are halted with it, though they were ticked.
	for word := int(in.word); word*64 < in.slot.BitsEnd; word++ {
		b.bits(word).seen &^= bitsBetween(word, in.slot.Bit, in.slot.BitsEnd)
	}
	return in.pick(done)
}

// bitsBetween masks those of the bits from first up to end that lie in word.
func bitsBetween(word, first, end int) uint64 {
	below := func(bit int) uint64 { return 1<<min(max(bit-word*64, 0), 64) - 1 }
	return below(end) &^ below(first)
}

// dispatch goes to the instructions of the machine's current state.
func (b *Brain[A]) dispatch(a A, in *instr[A]) *instr[A] {
	if *b.stateCell() == 0 {
		b.enter(a, b.Program().Initial)
		if b.interrupted {
			return nil
		}
	}
	return in.targets[*b.stateCell()]
}

func (b *Brain[A]) enter(a A, state *program.Node) {
	b.haltAll(a)
	if b.interrupted {
		return
	}
	*b.stateCell() = int64(state.Index)
	*b.timeCell(&b.Code().layout.Slots[state.Index]) = momentOf(b.now)
	b.emit(Event{Kind: Entered, Node: state})
	if tell := b.Code().bindings.OnState; tell != nil {
		tell(a, state.Name)
	}
}
