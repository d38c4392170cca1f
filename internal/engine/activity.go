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
	actions      []quickAction
}

type quickAction struct {
	name  string
	index int32 // of the node
}

func newShortcuts(layout *stepgraph.Layout) shortcuts {
	s := shortcuts{initial: layout.Program.Initial}
	if layout.MainWords != 1 {
		return s
	}
	s.quickActions = layout.ActionBits[0]
	s.actions = make([]quickAction, bits.Len64(s.quickActions))
	for bit := range s.actions {
		if s.quickActions>>bit&1 != 0 {
			n := layout.Owners[bit].Node
			s.actions[bit] = quickAction{n.Action.Name, int32(n.Index)}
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
	c := b.start.code
	if running := b.first.live & c.quickActions; running != 0 {
		return c.actions[bits.Len64(running)-1].name
	}
	if n := b.Activity(); n != nil {
		return n.Action.Name
	}
	return ""
}

// Glance gives Now, and the node indexes of State and Running, in one call. An index is -1 for nil.
func (b *Brain[A]) Glance() (now time.Duration, state, running int32) {
	c := b.start.code
	state, running = none, none
	if c.initial != nil {
		state = int32(b.State().Index)
	}
	if live := b.first.live & c.quickActions; live != 0 {
		running = c.actions[bits.Len64(live)-1].index
	} else if n := b.Running(); n != nil {
		running = int32(n.Index)
	}
	return b.now, state, running
}
