package engine

import (
	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// nodeState is all that a brain holds about one node, apart from where it lies.
// It is what passes to another program, or into a save.
type nodeState struct {
	running bool // for a state: the machine is in it
	mark    stepgraph.Mark
	cells   [program.CellTypes]int64 // by type
}

// isPortable reports whether a cell's value means the same in another version of
// the program. A machine's state passes on as the running flag of that state.
func isPortable(cell program.Cell) bool {
	switch cell {
	case program.CountCell, program.TimeCell, program.SpanCell, program.DrawCell:
		return true
	case program.StateCell:
	}
	return false
}

// nodeStates gives the state of each node that has an identity.
func (b *Brain[A]) nodeStates() []nodeState {
	slots := b.Code().identities().slots
	states := make([]nodeState, len(slots))
	for i, s := range slots {
		states[i] = b.nodeState(s)
	}
	return states
}

func (b *Brain[A]) nodeState(s *stepgraph.Slot) (state nodeState) {
	if s.Node.Kind == program.State {
		if *b.stateCell() != int64(s.Node.Index) {
			return state // the cells that it shares are another state's now
		}
		state.running = true
	}
	if s.Bit != none {
		state.running = b.bits(s.Bit/64).live&(1<<(s.Bit%64)) != 0
	}
	if s.Mark != none {
		state.mark = b.mark(s.Mark)
	}
	for cell, index := range s.Cells {
		if index != none && isPortable(program.Cell(cell)) {
			state.cells[cell] = b.extra.cells[index]
		}
	}
	return state
}

// setNodeState is the reverse of nodeState, on a brain that has just adopted its program.
func (b *Brain[A]) setNodeState(s *stepgraph.Slot, state nodeState) {
	if s.Node.Kind == program.State {
		if !state.running {
			return
		}
		*b.stateCell() = int64(s.Node.Index)
	}
	if s.Bit != none && state.running {
		b.bits(s.Bit / 64).live |= 1 << (s.Bit % 64)
	}
	if s.Mark != none {
		b.setMark(s.Mark, state.mark)
	}
	for cell, index := range s.Cells {
		if index != none && isPortable(program.Cell(cell)) {
			b.extra.cells[index] = state.cells[cell]
		}
	}
}
