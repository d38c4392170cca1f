package engine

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

// Switch moves the brain to another program. A node that is in both keeps its
// state. A running action that is gone, or whose constant arguments have
// changed, is halted. Called from inside a tick, it also ends that tick; for
// that of a part, see TickPart.
func (b *Brain[A]) Switch(a A, to *Code[A]) {
	from := b.Code()
	if len(b.openParts()) > 0 {
		b.extra.parts.switchTo = nil
		if from != to {
			b.extra.parts.switchTo = to
		}
		return
	}
	if from == to {
		return
	}
	old, fresh := from.identities(), to.identities()
	places := to.movesFrom(old.of, old.digest)
	for i, s := range old.slots {
		replaced := places[i] == none || old.of[i].Call != fresh.of[places[i]].Call
		if replaced && s.Bit != none {
			b.halt(a, s.Bit/64, 1<<(s.Bit%64))
			if b.Code() != from {
				return // the halted action has switched it elsewhere
			}
		}
	}
	states, last := b.nodeStates(), b.last
	b.adopt(to)
	if last != none {
		b.last = to.actionAt(from.layout.Program.Nodes[last].Key)
	}
	for i, state := range states {
		if places[i] != none {
			b.setNodeState(fresh.slots[places[i]], state)
		}
	}
	b.interrupted = true
}
