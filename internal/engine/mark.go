package engine

import "github.com/instinct/instinct/internal/lang/program"

// A mark is how a parent notes what became of a child. It takes two bits, and
// all of a program's lie in the cells after those of its counts and times.
const (
	unmarked int64 = iota
	succeeded
	failed
	chosen

	marksPerCell = 32
)

func (b *Brain[A]) mark(i int) int64 {
	return b.more.cells[b.Code().firstMarks+i/marksPerCell] >> (2 * uint(i%marksPerCell)) & 3
}

func (b *Brain[A]) setMark(i int, mark int64) {
	cell, shift := &b.more.cells[b.Code().firstMarks+i/marksPerCell], 2*uint(i%marksPerCell)
	*cell = *cell&^(3<<shift) | mark<<shift
}

// firstMark is the mark of a node's first child. Those of the others follow it.
func (l *layout) firstMark(n *program.Node) int {
	if len(n.Children) == 0 {
		return none
	}
	return l.slots[n.Children[0].Index].mark
}

// unmark clears one sort of mark on a node's children or, given unmarked, all.
func (b *Brain[A]) unmark(n *program.Node, which int64) {
	first := b.Code().firstMark(n)
	for i := first; i < first+len(n.Children); i++ {
		if which == unmarked || b.mark(i) == which {
			b.setMark(i, unmarked)
		}
	}
}
