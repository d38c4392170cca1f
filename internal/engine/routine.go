package engine

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// partTicks is the ticks of parts that are under way. It is empty between ticks.
type partTicks struct {
	// open has the innermost last: an action may tick a part other than its own.
	open []partTick
	// switchTo is the *Code that a Switch has asked for meanwhile, or nil.
	switchTo any
}

// partTick is one such tick, with what it must give back to the tick round it.
type partTick struct {
	part             *program.Node
	outerNow         time.Duration
	outerInterrupted bool
}

func (c *Code[A]) linkParts(traced bool) []*instr[A] {
	p := c.layout.Program
	if len(p.Routines) == 0 {
		return nil
	}
	entries := make([]*instr[A], len(p.Nodes))
	for _, part := range p.Parts() {
		entries[part.Index] = c.link(stepgraph.BuildTree(&c.layout, part, traced), true)
	}
	return entries
}

// own returns the node of the brain's program that n is or, if n is from a program
// that the brain has since left, the one with its key. It is nil if there is none.
func (b *Brain[A]) own(n *program.Node) *program.Node {
	nodes := b.Program().Nodes
	if n.Index < len(nodes) && nodes[n.Index] == n {
		return n
	}
	if i := slices.IndexFunc(nodes, func(m *program.Node) bool { return m.Key == n.Key && m.Kind == n.Kind }); i >= 0 {
		return nodes[i]
	}
	return nil
}

// TickPart ticks one part of a routine, and halts what has lost its place within it.
//
// A Switch from inside takes effect as TickPart returns. Until then no further step
// begins, so a part with steps left gives Running, and goes on from there in the new program.
func (b *Brain[A]) TickPart(a A, part *program.Node, now time.Duration) Status {
	part = b.own(part)
	if part == nil {
		return Failure
	}
	code, rare := b.Code(), b.ensureRare()
	if rare.parts == nil {
		rare.parts = &partTicks{}
	}
	rare.parts.open = append(rare.parts.open, partTick{part, b.now, b.interrupted})
	defer b.endPartTick(a)
	b.now, b.interrupted = now, false

	slot, entries := &code.layout.Slots[part.Index], code.parts
	for word := slot.BitsBegin / 64; word*64 < slot.BitsEnd; word++ {
		b.bits(word).seen &^= bitsBetween(word, slot.BitsBegin, slot.BitsEnd)
	}
	if b.Traced() {
		entries = code.tracedParts()
	}
	status := b.play(a, entries[part.Index])
	b.haltRange(a, slot.BitsBegin, slot.BitsEnd, true)
	return status
}

func (b *Brain[A]) endPartTick(a A) {
	ticks := b.extra.parts
	ended := ticks.open[len(ticks.open)-1]
	ticks.open = ticks.open[:len(ticks.open)-1]
	b.now, b.interrupted = ended.outerNow, ended.outerInterrupted
	if to, waits := ticks.switchTo.(*Code[A]); waits && len(ticks.open) == 0 {
		ticks.switchTo = nil
		b.Switch(a, to)
	}
}

// StopPart halts whatever is running in one part. Called from inside a tick of that
// part, it also ends that tick, with Failure.
func (b *Brain[A]) StopPart(a A, part *program.Node) {
	part = b.own(part)
	if part == nil {
		return
	}
	slot := &b.Code().layout.Slots[part.Index]
	b.haltRange(a, slot.BitsBegin, slot.BitsEnd, false)
	b.interrupt(part)
}

// openParts lists the ticks of parts that are under way.
func (b *Brain[A]) openParts() []partTick {
	if b.extra == nil || b.extra.parts == nil {
		return nil
	}
	return b.extra.parts.open
}

// interrupt ends the tick of a part or, given nil, of the main tree, if one is under way.
func (b *Brain[A]) interrupt(part *program.Node) {
	open := b.openParts()
	i := slices.IndexFunc(open, func(t partTick) bool { return t.part == part })
	switch {
	case part != nil && i < 0:
	case i == len(open)-1:
		b.interrupted = true
	default: // it finds out when the tick inside it ends
		open[i+1].outerInterrupted = true
	}
}
