package engine

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// moment is what a time cell holds: a time on the host's clock with its sign bit
// flipped, so that an empty cell is never and a time of 0 is not.
type moment int64

const never moment = 0

func momentOf(t time.Duration) moment { return moment(t) ^ math.MinInt64 }
func (m moment) time() time.Duration  { return time.Duration(m ^ math.MinInt64) }

// shifted is the same moment on a clock that is ahead by so much.
func (m moment) shifted(by time.Duration) moment {
	if m == never {
		return never
	}
	return momentOf(m.time() + by)
}

// countCell is the count that the brain keeps for a node.
func (b *Brain[A]) countCell(s *stepgraph.Slot) *int64 {
	return &b.extra.cells[s.Cells[program.CountCell]]
}

// timeCell is the moment that the brain keeps for a node.
func (b *Brain[A]) timeCell(s *stepgraph.Slot) *moment {
	return (*moment)(&b.extra.cells[s.Cells[program.TimeCell]])
}

// spanCell is the length of a time that varies, held as that long after 0.
func (b *Brain[A]) spanCell(s *stepgraph.Slot) *moment {
	return (*moment)(&b.extra.cells[s.Cells[program.SpanCell]])
}

// drawCell is the child that a random selector played last, counted from 1.
func (b *Brain[A]) drawCell(s *stepgraph.Slot) *int64 {
	return &b.extra.cells[s.Cells[program.DrawCell]]
}

// stateCell is the node index of a machine's state, or 0 before its first tick.
func (b *Brain[A]) stateCell() *int64 { return &b.extra.cells[stepgraph.CurrentStateCell] }

// markCell returns the cell that holds the i-th mark, and the mark's place in it.
func (b *Brain[A]) markCell(i int) (cell *int64, shift uint) {
	return &b.extra.cells[b.Code().layout.FirstMarkCell+i/stepgraph.MarksPerCell], 2 * uint(i%stepgraph.MarksPerCell)
}

func (b *Brain[A]) mark(i int) stepgraph.Mark {
	cell, shift := b.markCell(i)
	return stepgraph.Mark(*cell >> shift & 3)
}

func (b *Brain[A]) setMark(i int, mark stepgraph.Mark) {
	cell, shift := b.markCell(i)
	*cell = *cell&^(3<<shift) | int64(mark)<<shift
}

// unmarkChildren clears one sort of mark on a node's children or, given Unmarked, all.
func (b *Brain[A]) unmarkChildren(n *program.Node, which stepgraph.Mark) {
	first := b.Code().layout.FirstMark(n)
	for i, end := first, first+len(n.Children); i < end; {
		cell, shift := b.markCell(i)
		if *cell == 0 { // as for a node whose first test fails in every tick
			i += stepgraph.MarksPerCell - i%stepgraph.MarksPerCell
			continue
		}
		if which == stepgraph.Unmarked || stepgraph.Mark(*cell>>shift&3) == which {
			*cell &^= 3 << shift
		}
		i++
	}
}
