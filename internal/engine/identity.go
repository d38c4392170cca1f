package engine

import (
	"hash/fnv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// identity recognises a node in another version of its program.
//
// Saves hold identities, so all that goes into them is part of those formats.
// None of it may come from text that is written for people; see fingerprint.
type identity struct {
	_ struct{} `cbor:",toarray"`
	// Names are three ways to know the node, the surest first: its place in an
	// unchanged parent, its own unchanged content, and its key.
	Names [3]uint64
	// Call covers an action's constant arguments. If they differ, the run that
	// was under way is not the same run.
	Call uint64
}

// spelling is the identity as it goes into the digest of its program.
func (id identity) spelling() string {
	return "{{} [" + decimal(id.Names[0]) + " " + decimal(id.Names[1]) + " " + decimal(id.Names[2]) + "] " + decimal(id.Call) + "}"
}

// identities are those of the nodes for which a brain keeps anything.
type identities struct {
	program *program.Program
	slots   []*stepgraph.Slot
	of      []identity
	// digest is the same for two programs if all their identities are.
	digest uint64
}

// digest hashes some parts, with a space between each two. It takes only strings,
// so that no value's String method can find its way into a save.
func digest(parts ...string) uint64 {
	h := fnv.New64a()
	_, _ = io.WriteString(h, strings.Join(parts, " ")+"\n") // a hash takes every write
	return h.Sum64()
}

func decimal(x uint64) string { return strconv.FormatUint(x, 10) }

func identify(l *stepgraph.Layout) *identities {
	nodes := l.Program.Nodes
	contents := make([]uint64, len(nodes)) // of each node, with all that is under it
	for i, n := range slices.Backward(nodes) {
		contents[i] = digest(n.Name, fingerprint(n))
		for _, child := range n.Children {
			contents[i] = digest(decimal(contents[i]), decimal(contents[child.Index]))
		}
	}
	ids := &identities{program: l.Program}
	twins := map[uint64]uint64{} // how many earlier nodes have each name
	for _, n := range nodes {
		s := &l.Slots[n.Index]
		if !s.HasState() {
			continue
		}
		id := identity{Names: namesOf(n, contents), Call: callDigest(l.Program.CallOf(n))}
		for tier, name := range id.Names {
			id.Names[tier] = digest(decimal(name), decimal(twins[name]))
			twins[name]++
		}
		ids.slots, ids.of = append(ids.slots, s), append(ids.of, id)
		ids.digest = digest(decimal(ids.digest), id.spelling())
	}
	return ids
}

// namesOf gives the Names of a node, before they are told apart from those of its twins.
func namesOf(n *program.Node, contents []uint64) [3]uint64 {
	what, owner, parent := string(n.Kind), "", uint64(0)
	if n.Action != nil {
		what += n.Action.Name
	}
	if n.Kind == program.State {
		return [3]uint64{digest("0", n.Key), digest("1", n.Key), digest("2", n.Key)}
	}
	if n.Parent != nil {
		parent = contents[n.Parent.Index]
	}
	for above := n.Parent; above != nil; above = above.Parent {
		if above.Kind == program.State || above.Kind == program.Part {
			owner = above.Key // what runs in one state or part never passes to another
		}
	}
	own := decimal(contents[n.Index])
	return [3]uint64{digest("0", owner, decimal(parent), own), digest("1", owner, own), digest("2", owner, what, n.Key)}
}

func callDigest(call *program.Call) uint64 {
	if call == nil {
		return 0
	}
	var sum uint64
	for i, e := range call.Given {
		switch {
		case e == nil:
		case call.Args[i].Shape != nil:
			sum += digest(call.Args[i].Name, documentFingerprint(call.Doc(call.Args[i].Name)))
		case call.Computed[i]:
			sum += digest(call.Args[i].Name, exprFingerprint(e))
		default:
			sum += digest(call.Args[i].Name, valueFingerprint(e.Value))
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
