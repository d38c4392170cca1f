package engine

import (
	"fmt"
	"hash/fnv"

	"github.com/instinct/instinct/internal/lang/program"
)

// identity recognises a node in another version of its program.
//
// Saves hold identities, so what goes into them is part of those formats.
type identity struct {
	_ struct{} `cbor:",toarray"`
	// Names are three ways to know the node, the surest first: its place in an
	// unchanged parent, its own unchanged content, and its key.
	Names [3]uint64
	// Call covers an action's constant arguments. If they differ, the run that
	// was under way is not the same run.
	Call uint64
}

// identities are those of the nodes that have state, or are states.
type identities struct {
	slots []*slot
	of    []identity
	// digest is the same for two programs if all their identities are.
	digest uint64
}

func digest(parts ...any) uint64 {
	h := fnv.New64a()
	_, _ = fmt.Fprintln(h, parts...) // a hash takes every write
	return h.Sum64()
}

func (l *layout) identify() *identities {
	nodes := l.program.Nodes
	// Labels name params instead of giving their values, so tuning a program
	// leaves its contents as they are.
	contents := make([]uint64, len(nodes))
	for i := len(nodes) - 1; i >= 0; i-- {
		contents[i] = digest(nodes[i].Name, nodes[i].Label())
		for _, child := range nodes[i].Children {
			contents[i] = digest(contents[i], contents[child.Index])
		}
	}
	ids := &identities{}
	repeats := map[uint64]int{}
	for _, n := range nodes {
		s := &l.slots[n.Index]
		if s.bit == none && s.cell == none && s.mark == none && n.Kind != program.State {
			continue
		}
		id := identity{Names: namesOf(n, contents), Call: callDigest(n.Action)}
		for tier, name := range id.Names {
			id.Names[tier] = digest(name, repeats[name])
			repeats[name]++
		}
		ids.slots, ids.of = append(ids.slots, s), append(ids.of, id)
		ids.digest = digest(ids.digest, id)
	}
	return ids
}

func namesOf(n *program.Node, contents []uint64) [3]uint64 {
	what, owner, parent := string(n.Kind), "", uint64(0)
	if n.Action != nil {
		what += n.Action.Name
	}
	if n.Kind == program.State {
		return [3]uint64{digest(0, n.Key), digest(1, n.Key), digest(2, n.Key)}
	}
	if n.Parent != nil {
		parent = contents[n.Parent.Index]
	}
	for above := n.Parent; above != nil; above = above.Parent {
		if above.Kind == program.State {
			owner = above.Key // what runs in one state never passes to another
		}
	}
	own := contents[n.Index]
	return [3]uint64{digest(0, owner, parent, own), digest(1, owner, own), digest(2, owner, what, n.Key)}
}

func callDigest(call *program.Call) uint64 {
	if call == nil {
		return 0
	}
	var sum uint64
	for i, e := range call.Given {
		switch {
		case e == nil:
		case call.Computed[i]:
			sum += digest(call.Args[i].Name, e)
		default:
			sum += digest(call.Args[i].Name, e.Value)
		}
	}
	return sum
}

// match pairs each old identity with the index of a new one, or none.
func match(from, to []identity) []int {
	pairs := make([]int, len(from))
	for i := range pairs {
		pairs[i] = none
	}
	taken := make([]bool, len(to))
	for tier := range len(identity{}.Names) {
		index := make(map[uint64]int, len(to))
		for j, id := range to {
			index[id.Names[tier]] = j
		}
		for i, id := range from {
			if j, found := index[id.Names[tier]]; found && pairs[i] == none && !taken[j] {
				pairs[i], taken[j] = j, true
			}
		}
	}
	return pairs
}
