package engine

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// structure carries out an instruction of a node that keeps state, and returns
// the next.
func (b *Brain[A]) structure(a A, in *instr[A]) *instr[A] {
	switch in.op {
	case opActSlow:
		return b.actSlow(a, in)
	case opKeep:
		set := b.bits(in.word)
		set.live |= in.mask
		set.seen |= in.mask
	case opBegin:
		b.begin(in)
	case opMark:
		b.setMark(in.mark, in.amount)
	case opMarked:
		return in.pick(b.mark(in.mark) == succeeded)
	case opUnfail:
		if b.mark(in.mark) == failed {
			b.setMark(in.mark, unmarked)
		}
	case opJoin:
		return b.join(in)
	case opCount:
		b.more.cells[in.cell]++
		if b.more.cells[in.cell] < in.amount {
			return in.run
		}
	case opCooldown:
		return in.pick(b.cooledDown(in))
	case opTimeout:
		return in.pick(b.inTime(in))
	case opWait:
		return b.wait(in)
	case opStore:
		b.store(a, in)
	case opDraw:
		return b.draw(a, in)
	case opBest:
		return b.best(a, in)
	case opChosen:
		b.unmark(in.node.Parent, chosen)
		b.setMark(in.mark, chosen)
	case opRetry:
		b.unmark(in.node, failed)
	case opMachine:
		return b.currentState(a, in)
	case opDwell:
		return in.pick(b.hasWaited(in, enteredCell))
	case opEnter:
		b.enter(a, in.node)
	case opEvent:
		b.emit(Event{Kind: in.event, Node: in.node, Status: in.status})
	}
	return in.yes
}

func (b *Brain[A]) isRunning(in *instr[A]) bool { return b.bits(in.word).live&in.mask != 0 }

func (b *Brain[A]) begin(in *instr[A]) {
	switch {
	case b.isRunning(in):
	case in.cell != none:
		b.more.cells[in.cell] = 0
	default:
		b.unmark(in.node, unmarked)
	}
}

func (b *Brain[A]) join(in *instr[A]) *instr[A] {
	first, children := b.Code().firstMark(in.node), len(in.node.Children)
	var counts [chosen + 1]int64
	for i := range children {
		counts[b.mark(first+i)]++
	}
	done := counts[succeeded] >= in.amount
	if !done && counts[failed] <= int64(children)-in.amount {
		return in.run
	}
	// Its running children go with it, though they were ticked.
	for word := in.word; word*64 < in.bitsEnd; word++ {
		b.bits(word).seen &^= bitsBetween(word, in.bit, in.bitsEnd)
	}
	return in.pick(done)
}

// A cell holds a time with its sign bit flipped, so that an empty cell is
// "never" and a time of 0 is not.
func toCell(t time.Duration) int64   { return int64(t) ^ math.MinInt64 }
func fromCell(c int64) time.Duration { return time.Duration(c ^ math.MinInt64) }

// hasWaited reports whether the node's duration has passed since the time in a
// cell, and tells the trace how long is left if not.
func (b *Brain[A]) hasWaited(in *instr[A], cell int) bool {
	since := b.more.cells[cell]
	left := in.duration - (b.now - fromCell(since))
	if since == 0 || left <= 0 {
		return true
	}
	b.emit(Event{Kind: Held, Node: in.node, Left: left})
	return false
}

func (b *Brain[A]) cooledDown(in *instr[A]) bool {
	if b.isRunning(in) {
		return true
	}
	ready := b.hasWaited(in, in.cell)
	if ready {
		b.more.cells[in.cell] = toCell(b.now)
	}
	return ready
}

func (b *Brain[A]) inTime(in *instr[A]) bool {
	if !b.isRunning(in) {
		b.more.cells[in.cell] = toCell(b.now)
	}
	late := b.now-fromCell(b.more.cells[in.cell]) > in.duration
	if late {
		b.emit(Event{Kind: TimedOut, Node: in.node})
	}
	return !late
}

func (b *Brain[A]) wait(in *instr[A]) *instr[A] {
	if !b.isRunning(in) {
		b.more.cells[in.cell] = toCell(b.now)
	}
	if b.hasWaited(in, in.cell) {
		return in.yes
	}
	return in.run
}

func (b *Brain[A]) currentState(a A, in *instr[A]) *instr[A] {
	if b.more.cells[stateCell] == 0 {
		b.enter(a, b.Code().program.Initial)
		if b.interrupted {
			return nil
		}
	}
	return in.states[b.more.cells[stateCell]]
}

func (b *Brain[A]) enter(a A, state *program.Node) {
	b.haltAll(a)
	if b.interrupted {
		return
	}
	b.more.cells[stateCell], b.more.cells[enteredCell] = int64(state.Index), toCell(b.now)
	b.emit(Event{Kind: Entered, Node: state})
	if tell := b.Code().bindings.OnState; tell != nil {
		tell(a, state.Name)
	}
}
