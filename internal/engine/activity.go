package engine

import (
	"math/bits"
	"time"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// shortcuts spares the worlds some loads, since they ask what every agent is doing in every tick.
type shortcuts struct {
	initial *program.Node // of a machine
	// quickActions has the bits of the main tree's actions if they fit in one word, and actions has them by bit.
	quickActions uint64
	actions      []*program.Node
}

func newShortcuts(layout *stepgraph.Layout) shortcuts {
	s := shortcuts{initial: layout.Program.Initial}
	if layout.MainWords != 1 {
		return s
	}
	s.quickActions = layout.ActionBits[0]
	s.actions = make([]*program.Node, bits.Len64(s.quickActions))
	for bit := range s.actions {
		if s.quickActions>>bit&1 != 0 {
			s.actions[bit] = layout.Owners[bit].Node
		}
	}
	return s
}

// State is the state that a machine is in, and nil for a tree.
func (b *Brain[A]) State() *program.Node {
	c := b.start.code
	if c.initial == nil || *b.stateCell() == 0 {
		return c.initial
	}
	return c.layout.Program.Nodes[*b.stateCell()]
}

// Running is the running action of the main tree (of several, the last), or nil.
func (b *Brain[A]) Running() *program.Node {
	c := b.start.code
	if running := b.first.live & c.quickActions; running != 0 {
		return c.actions[bits.Len64(running)-1]
	}
	for word := c.layout.MainWords - 1; word >= 0 && c.quickActions == 0; word-- {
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

// Steady is true only if an action is running, and State and Running are as they were after the tick before the latest.
// Most ticks of most agents are so, and one who looks after every tick then need not ask.
func (b *Brain[A]) Steady() bool { return b.steady }

// Glance is Now and Steady in one call.
func (b *Brain[A]) Glance() (now time.Duration, steady bool) { return b.now, b.steady }
