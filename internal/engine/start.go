package engine

import (
	"time"
	"unsafe"
)

// TickFunc is one whole tick: the interpreter's, or one that instinct gen wrote.
// For the second, params points at the struct that its file declares.
type TickFunc[A any] func(b *Brain[A], a A, now time.Duration, params unsafe.Pointer) Status

// start is where the ticks of one Code begin: in the interpreter, or in generated code.
type start[A any] struct {
	tick   TickFunc[A]
	params unsafe.Pointer // nil but for generated code that reads its params
	code   *Code[A]
	first  *instr[A] // nil for generated code

	// These are for generated code.
	owner unsafe.Pointer
	uses  *use // the first of two for each node: going on, and starting
}

// Tick runs the program once. It must stay small enough to be inlined, together
// with its public wrapper, so that a tick costs the host a single call.
func (b *Brain[A]) Tick(a A, now time.Duration) Status {
	return b.start.tick(b, a, now, b.start.params)
}

// linkStarts gives the code its starts, once its instructions are linked.
func (c *Code[A]) linkStarts(first *instr[A]) {
	c.interpreted = start[A]{tick: c.family.interpreter, code: c, first: first}
	c.untraced = c.linkGenerated()
}

// startOn has the brain's ticks begin in c: in the interpreter, if the brain is traced.
func (b *Brain[A]) startOn(c *Code[A]) {
	b.start = c.untraced
	if b.Traced() {
		b.start = &c.interpreted
	}
}
