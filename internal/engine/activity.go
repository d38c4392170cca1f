package engine

import (
	"math/bits"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// State is the state that a machine is in, and nil for a tree.
func (b *Brain[A]) State() *program.Node {
	p := b.Program()
	if p.Initial == nil || *b.stateCell() == 0 {
		return p.Initial
	}
	return p.Nodes[*b.stateCell()]
}

// Running is the running action of the main tree (of several, the last), or nil.
func (b *Brain[A]) Running() *program.Node {
	c := b.start.code
	for word := c.layout.MainWords - 1; word >= 0; word-- {
		if running := b.bits(word).live & c.layout.ActionBits[word]; running != 0 {
			return c.layout.Owners[word*64+bits.Len64(running)-1].Node
		}
	}
	return nil
}

// Activity is the running action or, with none, the one ticked last. It is nil before any has been.
func (b *Brain[A]) Activity() *program.Node {
	if n := b.Running(); n != nil || b.last == none {
		return n
	}
	return b.Code().layout.Program.Nodes[b.last]
}

// ActivityName is the name of Activity's action, or "".
func (b *Brain[A]) ActivityName() string {
	if n := b.Activity(); n != nil {
		return n.Action.Name
	}
	return ""
}

// Steady is true only if the latest tick went on with a running action, and changed neither State nor Running.
// A caller that looks at those after every tick can then skip them. It may be false though nothing has changed.
func (b *Brain[A]) Steady() bool { return b.steady }

// Glance is Now and Steady in one call.
func (b *Brain[A]) Glance() (now time.Duration, steady bool) { return b.now, b.steady }
