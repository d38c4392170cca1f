package instinct

import (
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Trace has hook told of all that the brain does, until it is set to nil. The
// results stay the same, but a traced tick is slower and may allocate.
func (b *Brain[A]) Trace(hook func(Event)) {
	if hook == nil {
		b.inner().Trace(nil)
		return
	}
	b.inner().Trace(func(e engine.Event) {
		hook(Event{Kind: EventKind(e.Kind), Node: Node{e.Node}, Status: Status(e.Status), Detail: e.Detail()})
	})
}

// Event is one thing that happened in a traced tick.
type Event struct {
	Kind EventKind
	Node Node
	// Status is the result, for Ticked and Checked.
	Status Status
	// Detail is the reason in words, for people: "distance (7.2) <= 3 failed".
	Detail string
}

// EventKind says what an Event reports. Later releases may add kinds.
type EventKind string

const (
	// Visited begins a node's tick, or a look at a transition.
	Visited = EventKind(engine.Visited)
	// Ticked ends it. For a transition, Success means that it fired.
	Ticked = EventKind(engine.Ticked)
	// Checked is one test within the node's condition.
	Checked = EventKind(engine.Checked)
	// Started begins a run of an action.
	Started = EventKind(engine.Started)
	// Halted cuts a run of an action short.
	Halted = EventKind(engine.Halted)
	// Entered is a machine entering a state.
	Entered = EventKind(engine.Entered)
	// Held is a cooldown refusing, a wait going on, or min_dwell_s holding transitions back.
	Held = EventKind(engine.Held)
	// TimedOut is a timeout giving up on its child.
	TimedOut = EventKind(engine.TimedOut)
	// Remembered is a child that is passed over, having succeeded in this run.
	Remembered = EventKind(engine.Remembered)
	// Scored is a utility selector weighing up this child.
	Scored = EventKind(engine.Scored)
	// Drawn is a random selector choosing this child.
	Drawn = EventKind(engine.Drawn)
	// Kept is a random selector keeping to the child that it drew.
	Kept = EventKind(engine.Kept)
	// Stored is the node writing the blackboard.
	Stored = EventKind(engine.Stored)
	// Noted is a world saying, in Detail, why a reaction did or did not start, or why a target was picked.
	Noted = EventKind(engine.Noted)
)

// Node is one node of a program, or a state or transition of a machine.
type Node struct{ n *program.Node }

// Key is unique within the program, and stays the same when other parts of the
// file are edited: "Chase/move_to_target".
func (n Node) Key() string { return n.n.Key }

// Kind is the node's key in the file ("selector", "act", "cooldown_s", ...), or
// "machine", "state" or "transition". A creature's reaction is a "routine", whose
// when, steps and finally are each a "part".
func (n Node) Kind() string { return string(n.n.Kind) }

// Name is the name that the author gave it, if any.
func (n Node) Name() string { return n.n.Name }

// Action names the action of an "act" node, and is "" for any other.
func (n Node) Action() string {
	if n.n.Kind != program.Act {
		return ""
	}
	return n.n.Action.Name
}

// Place is where the node was written, as file:line:column.
func (n Node) Place() string { return n.n.Pos.String() }

// Children lists the nodes directly under it.
func (n Node) Children() []Node {
	children := make([]Node, len(n.n.Children))
	for i, child := range n.n.Children {
		children[i] = Node{child}
	}
	return children
}

// String says what the node is, on one line, for people.
func (n Node) String() string { return n.n.Label() }
