package engine

import "github.com/instinct/instinct/internal/lang/program"

// moves says where the state of each node of one program goes in another.
type moves struct {
	from uint64 // the digest of the old program's identities
	to   []int  // for each of those, an index among the new ones, or none
}

// movesFrom keeps its last answer, since many agents make the same switch.
func (c *Code[A]) movesFrom(old []identity, oldDigest uint64) []int {
	m := c.moves.Load()
	if m == nil || m.from != oldDigest || len(m.to) != len(old) {
		m = &moves{oldDigest, match(old, c.identities().of)}
		c.moves.Store(m)
	}
	return m.to
}

// nodeState is all that a brain holds about one node.
type nodeState struct {
	Running bool // for a state: the machine is in it
	Cell    int64
	Mark    int64
}

// nodeStates gives the state of each node that has an identity.
func (b *Brain[A]) nodeStates() []nodeState {
	slots := b.Code().identities().slots
	states := make([]nodeState, len(slots))
	for i, s := range slots {
		state := &states[i]
		if s.bit != none {
			state.Running = b.bits(s.bit/64).live&(1<<(s.bit%64)) != 0
		}
		if s.cell != none && s.node.Kind != program.Machine {
			state.Cell = b.more.cells[s.cell]
		}
		if s.mark != none {
			state.Mark = b.mark(s.mark)
		}
		if s.node.Kind == program.State && b.more.cells[stateCell] == int64(s.node.Index) {
			state.Running, state.Cell = true, b.more.cells[enteredCell]
		}
	}
	return states
}

func (b *Brain[A]) setNodeState(s *slot, state nodeState) {
	if s.bit != none && state.Running {
		b.bits(s.bit / 64).live |= 1 << (s.bit % 64)
	}
	if s.cell != none && s.node.Kind != program.Machine {
		b.more.cells[s.cell] = state.Cell
	}
	if s.mark != none {
		b.setMark(s.mark, state.Mark)
	}
	if s.node.Kind == program.State && state.Running {
		b.more.cells[stateCell], b.more.cells[enteredCell] = int64(s.node.Index), state.Cell
	}
}

// Switch moves the brain to another program. A node that is in both keeps its
// state. A running action that is gone, or whose constant arguments have
// changed, is halted. Called from inside a tick, it also ends that tick.
func (b *Brain[A]) Switch(a A, to *Code[A]) {
	from := b.Code()
	if from == to {
		return
	}
	old, fresh := from.identities(), to.identities()
	places := to.movesFrom(old.of, old.digest)
	for i, s := range old.slots {
		if replaced := places[i] == none || old.of[i].Call != fresh.of[places[i]].Call; replaced && s.bit != none {
			b.halt(a, s.bit/64, 1<<(s.bit%64))
			if b.Code() != from {
				return // the halted action has switched it elsewhere
			}
		}
	}
	states, last := b.nodeStates(), b.last
	b.adopt(to)
	if last != none {
		b.last = to.actionAt(from.program.Nodes[last].Key)
	}
	for i, state := range states {
		if places[i] != none {
			b.setNodeState(fresh.slots[places[i]], state)
		}
	}
	b.interrupted = true
}
