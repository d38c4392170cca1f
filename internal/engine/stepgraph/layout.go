package stepgraph

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// None stands for a bit, a cell or a mark that a node does not have.
const None = -1

// Slot says where a brain keeps one node's state.
type Slot struct {
	Node *program.Node
	// Bit is set while the node runs. Only a node that tracks its run has one.
	// Bits go in tree order, so with those of its descendants they lie from BitsBegin up to BitsEnd.
	Bit, BitsBegin, BitsEnd int
	// Cells holds, for each type of cell, the index of the node's own.
	Cells [program.CellTypes]int
	// Mark is where its parent notes how it did. Those of siblings lie side by side.
	Mark int
}

// HasState reports whether a brain keeps anything for the node.
func (s *Slot) HasState() bool {
	return s.Bit != None || s.Mark != None || len(s.Node.Cells()) > 0
}

// Mark is how a parent notes what became of a child. It takes two bits. Saves hold these values.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Succeeded
	Failed
	Chosen
)

// MarksPerCell is how many marks are packed into one 64-bit cell.
const MarksPerCell = 32

// Layout says what state a brain needs for a program, and where each part of it lies.
type Layout struct {
	Program *program.Program
	Slots   []Slot  // by node index
	Owners  []*Slot // by bit; nil for the spare ones before those of routines
	// MainWords is how many words of bits the main tree has. Those of routines lie
	// in further words, so a tick of the main tree never has to mask them out.
	MainWords int

	// These are sets of bits, with a word for each 64 and at least one word.
	ActionBits []uint64             // those of all actions
	channels   map[channel][]uint64 // those of the actions on each channel

	CellCount     int      // with those that hold marks
	MarkCount     int      // of all nodes together
	FirstMarkCell int      // marks are packed into the cells from this one on
	BoardKeys     []string // those that the program names, sorted
}

// channel is an action's channel within one tree: a part, or nil for the main one.
type channel struct {
	name string
	part *program.Node
}

func channelOf(n *program.Node) channel { return channel{n.Action.Channel, n.Within(program.Part)} }

// Rivals gives the bits of the actions that are halted before that of n starts.
func (l *Layout) Rivals(n *program.Node) []uint64 { return l.channels[channelOf(n)] }

// CurrentStateCell is the cell of a machine, which is always the root and so comes
// first. It holds the node index of its state, or 0 before the first tick.
const CurrentStateCell = 0

// NewLayout lays out the state of a program that has no errors.
func NewLayout(p *program.Program) *Layout {
	l := &Layout{Program: p, Slots: make([]Slot, len(p.Nodes)), channels: map[channel][]uint64{}, BoardKeys: boardKeys(p)}
	l.place(p.Root, None)
	l.MainWords = max((len(l.Owners)+63)/64, 1)
	if len(p.Routines) > 0 {
		l.Owners = append(l.Owners, make([]*Slot, l.MainWords*64-len(l.Owners))...)
	}
	for _, routine := range p.Routines {
		l.place(routine, None)
	}
	l.FirstMarkCell = l.CellCount
	l.CellCount += (l.MarkCount + MarksPerCell - 1) / MarksPerCell
	l.groupActionBits()
	return l
}

// place gives out the bits, cells and marks of n and of all that is under it.
func (l *Layout) place(n *program.Node, mark int) {
	s := &l.Slots[n.Index]
	*s = Slot{Node: n, Bit: None, BitsBegin: len(l.Owners), Mark: mark}
	if n.TracksRun() {
		s.Bit = len(l.Owners)
		l.Owners = append(l.Owners, s)
	}
	l.placeCells(s)
	firstMark := l.MarkCount
	if n.MarksChildren() {
		l.MarkCount += len(n.Children)
	}
	for i, child := range n.Children {
		if n.MarksChildren() {
			l.place(child, firstMark+i)
		} else {
			l.place(child, None)
		}
	}
	s.BitsEnd = len(l.Owners)
}

// placeCells gives a node its cells. The states of a machine share theirs, since
// it is in one of them at a time.
func (l *Layout) placeCells(s *Slot) {
	if n := s.Node; n.Kind == program.State && n != l.Program.States[0] {
		s.Cells = l.Slots[l.Program.States[0].Index].Cells
		return
	}
	for cell := range s.Cells {
		s.Cells[cell] = None
	}
	for _, cell := range s.Node.Cells() {
		s.Cells[cell] = l.CellCount
		l.CellCount++
	}
}

func (l *Layout) groupActionBits() {
	words := max((len(l.Owners)+63)/64, 1)
	l.ActionBits = make([]uint64, words)
	for bit, owner := range l.Owners {
		if owner == nil || owner.Node.Kind != program.Act {
			continue
		}
		l.ActionBits[bit/64] |= 1 << (bit % 64)
		on := channelOf(owner.Node)
		if on.name == "" {
			continue
		}
		if l.channels[on] == nil {
			l.channels[on] = make([]uint64, words)
		}
		l.channels[on][bit/64] |= 1 << (bit % 64)
	}
}

func boardKeys(p *program.Program) []string {
	var keys []string
	for _, whole := range p.Exprs() {
		for e := range whole.All() {
			if e.Op == program.OpBoard || e.Op == program.OpHas {
				keys = append(keys, e.Key)
			}
		}
	}
	for _, n := range p.Nodes {
		if n.BoardKey != "" {
			keys = append(keys, n.BoardKey)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// FirstMark is the mark of a node's first child. Those of the others follow it.
func (l *Layout) FirstMark(n *program.Node) int {
	if len(n.Children) == 0 {
		return None
	}
	return l.Slots[n.Children[0].Index].Mark
}

// RunningBit is the bit that a step reads or sets, or None. It is that of the
// step's node, but for a cooldown over an action: a channel may halt that action,
// so only the action's own bit says whether the child still runs.
func (l *Layout) RunningBit(s *Step) int {
	if s.Op == Cooldown {
		if child := s.Node.Children[0].Inlined(); child.Kind == program.Act {
			return l.Slots[child.Index].Bit
		}
	}
	return l.Slots[s.Node.Index].Bit
}
