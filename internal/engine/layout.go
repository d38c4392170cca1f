package engine

import (
	"slices"
	"sync"
	"unique"

	"github.com/instinct/instinct/internal/lang/program"
)

// none stands for a bit or cell that a node does not have.
const none = -1

// slot says where a brain keeps one node's state.
type slot struct {
	node *program.Node
	// bit is set while the node runs. Only nodes that need to know have one.
	// Bits go in tree order: those of its descendants lie below bitsEnd.
	bit, bitsEnd int
	cell         int // its own count or time
	mark         int // where its parent notes how it did
}

// layout is the part of compiled code that does not depend on the agent type.
type layout struct {
	program           *program.Program
	slots             []slot   // by node index
	owners            []*slot  // by bit
	actionBits        []uint64 // which bits are those of actions; a word for each 64
	channels          map[string][]uint64
	cells             int
	marks, firstMarks int                     // how many, and the cell in which they begin
	boardKeys         []unique.Handle[string] // those that the program names
	identities        func() *identities      // worked out when first asked for
}

// The cells of a state machine, which come first.
const (
	stateCell   = 0 // the node index of its state, or 0 before the first tick
	enteredCell = 1 // when it entered that state
)

func newLayout(p *program.Program) *layout {
	l := &layout{program: p, slots: make([]slot, len(p.Nodes)), channels: map[string][]uint64{}}
	l.place(p.Root)
	l.firstMarks, l.cells = l.cells, l.cells+(l.marks+marksPerCell-1)/marksPerCell
	words := max((len(l.owners)+63)/64, 1)
	l.actionBits = make([]uint64, words)
	for bit, owner := range l.owners {
		action := owner.node.Action
		if action == nil {
			continue
		}
		l.actionBits[bit/64] |= 1 << (bit % 64)
		if action.Channel != "" {
			if l.channels[action.Channel] == nil {
				l.channels[action.Channel] = make([]uint64, words)
			}
			l.channels[action.Channel][bit/64] |= 1 << (bit % 64)
		}
	}
	l.findBoardKeys()
	l.identities = sync.OnceValue(l.identify)
	return l
}

func (l *layout) place(n *program.Node) {
	s := &l.slots[n.Index]
	*s = slot{node: n, bit: none, cell: none, mark: none}
	needsBit, cells := false, 0
	switch n.Kind {
	case program.Act:
		needsBit = n.Action.Kind != program.Instant
	case program.Repeat, program.Cooldown, program.Timeout, program.Wait:
		needsBit, cells = true, 1
	case program.Machine:
		cells = 2
	default:
		needsBit = marksChildren(n)
	}
	if needsBit {
		s.bit, l.owners = len(l.owners), append(l.owners, s)
	}
	if cells > 0 {
		s.cell, l.cells = l.cells, l.cells+cells
	}
	// The marks of one node's children lie side by side.
	firstMark := l.marks
	if marksChildren(n) {
		l.marks += len(n.Children)
	}
	for i, child := range n.Children {
		l.place(child)
		if marksChildren(n) {
			l.slots[child.Index].mark = firstMark + i
		}
	}
	s.bitsEnd = len(l.owners)
}

func marksChildren(n *program.Node) bool {
	return n.Kind == program.Parallel || n.Kind == program.Random || n.Kind == program.Utility || n.Kind == program.Sequence && n.Memory
}

func (l *layout) findBoardKeys() {
	var keys []string
	for _, whole := range l.program.Exprs() {
		for e := range whole.All() {
			if e.Op == program.OpBoard || e.Op == program.OpHas {
				keys = append(keys, e.Key)
			}
		}
	}
	for _, n := range l.program.Nodes {
		if n.BoardKey != "" {
			keys = append(keys, n.BoardKey)
		}
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		l.boardKeys = append(l.boardKeys, unique.Make(key))
	}
}

// bitsBetween masks those of the bits from first up to end that lie in word.
func bitsBetween(word, first, end int) uint64 {
	below := func(bit int) uint64 { return 1<<min(max(bit-word*64, 0), 64) - 1 }
	return below(end) &^ below(first)
}
