package program

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/shape"
)

// Traits is what the decoder, the compiler, lint and the tools know of one kind
// of node. They ask for a trait where they can, so that a new kind needs no
// line in them.
type Traits struct {
	Kind Kind

	// How a file writes it.
	value  *shape.Shape  // what stands under the kind's own key; nil if a tree cannot hold it
	fields []shape.Field // its other keys, but for name
	doc    string

	// How it behaves.
	Family           Family
	Stateless        bool // it neither keeps nor changes anything itself, so it only tests if its children do
	Writes           bool // its tick may change what sensors or the blackboard say
	NeedsEachSuccess bool // it ticks a child only once the one before has succeeded
	RemembersAll     bool // within a run, it passes over every child that has succeeded
	ChangesResult    bool // it may succeed because its child failed

	// What a brain keeps for it. Node's methods of the same names also heed the node's own settings.
	TracksRun     bool   // it must know whether it was running in the last tick
	MarksChildren bool   // it notes how each child did, for the length of its run
	Cells         []Cell // at most one of each type

	// How labels and explanations speak of it.
	AmountKey      string // the key of Node.Amount, if that is not the kind's own
	ScoreKey       string // the key of its children's Node.Score
	ChosenBecause  string // why one child ran and not another
	RefusedBecause string // why its only child was not ticked
}

// Family groups the kinds of node that play a like part. Diagrams colour by it.
type Family string

// The families.
const (
	Choice    Family = "choice"    // ticks one of its children, and another if that fails
	Series    Family = "series"    // ticks several children
	Decorator Family = "decorator" // wraps what is under it
	Test      Family = "test"      // holds or does not
	Work      Family = "work"      // a leaf that does something
	Mode      Family = "mode"      // a state of a machine, or a routine
)

// Cell is the type of a 64-bit value that a brain keeps for a node. The type
// decides what a save and a reload do with the value.
type Cell uint8

// The types of cell.
const (
	CountCell Cell = iota // how often something has happened
	TimeCell              // a moment on the host's clock, which moves when a save is restored on another clock
	SpanCell              // a length of time that was drawn or worked out when a run started
	DrawCell              // which child a random selector played last, counted from 1
	StateCell             // the index of a machine's current state, which means nothing in another program
)

// CellTypes is how many types of cell there are.
const CellTypes = int(StateCell) + 1

var traitsByKind = func() map[Kind]*Traits {
	byKind := make(map[Kind]*Traits, len(kinds))
	for i := range kinds {
		byKind[kinds[i].Kind] = &kinds[i]
	}
	return byKind
}()

// Traits looks the kind up in the table. It panics for one that is not there.
func (k Kind) Traits() *Traits {
	traits := traitsByKind[k]
	if traits == nil {
		panic(k.Unhandled("the table of traits"))
	}
	return traits
}

// Unhandled is the message of the panic that follows a switch which has to name
// every kind. Such a switch has no default, so the exhaustive linter checks it.
func (k Kind) Unhandled(by string) string {
	return "instinct: " + by + " does not handle a node of the kind " + string(k)
}

// Traits are those of the node's kind.
func (n *Node) Traits() *Traits { return n.Kind.Traits() }

// IsSelector reports whether the node is a plain, a random or a utility selector.
func (n *Node) IsSelector() bool { return n.Traits().Family == Choice }

// IsSequence reports whether the node ticks a child only once the one before has succeeded.
func (n *Node) IsSequence() bool { return n.Traits().NeedsEachSuccess }

// TracksRun reports whether the node must know if it was running in the last tick.
func (n *Node) TracksRun() bool {
	if n.Kind == Act && n.Action.Kind == Instant {
		return false
	}
	return n.Traits().TracksRun || n.MarksChildren()
}

// MarksChildren reports whether the node notes how each of its children did.
func (n *Node) MarksChildren() bool { return n.Traits().MarksChildren || n.Memory }

// Cells lists the values that a brain keeps for the node.
func (n *Node) Cells() []Cell {
	switch {
	case n.TimeVaries():
		return []Cell{TimeCell, SpanCell}
	case n.NoRepeat:
		return []Cell{DrawCell}
	case n.RepeatsOnce():
		return nil
	}
	return n.Traits().Cells
}

// RepeatsOnce reports whether the node is a `repeat: 1`, which has nothing to count. A count that a
// param gives does not qualify, so that all tunings of a program lay out their state alike.
func (n *Node) RepeatsOnce() bool {
	return n.Kind == Repeat && n.Amount != nil && n.Amount.Label == "" && n.Count() == 1
}

// OnlyConditions reports whether the node does nothing but test.
func (n *Node) OnlyConditions() bool {
	return n.Traits().Stateless && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.OnlyConditions() })
}

// IsRemembered reports whether the node's parent passes over it, for the rest of
// a run, once it has succeeded. A parent with memory does so with all its
// children but those that only test, and steps do so with all.
func (n *Node) IsRemembered() bool {
	return n.Parent.Traits().RemembersAll || n.Parent.Memory && !n.OnlyConditions()
}

// Writes reports whether a tick of the node, or of one under it, may change what
// sensors or the blackboard say.
func (n *Node) Writes() bool {
	return n.Traits().Writes || slices.ContainsFunc(n.Children, (*Node).Writes)
}
