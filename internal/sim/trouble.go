package sim

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// The problems that a creature can have.
const (
	Dithers    = "dithers"
	Fails      = "fails"
	NoProgress = "no_progress"
	Starving   = "starving"
)

const (
	maxTroubles = 4 // of one agent
	mostBlamed  = 8 // nodes for one trouble
)

// Trouble is one way in which an agent has dithered or been stuck. It is plain data.
type Trouble struct {
	Problem    string
	Activities []string // the two states or actions, or the move
	Nodes      []NodePlace
	First, For time.Duration // when it began, and how long it has lasted in all
}

// NodePlace names a node or a transition in a report.
type NodePlace struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	File  string `json:"file"`
	Line  int    `json:"line"`
}

func places(nodes ...*program.Node) []NodePlace {
	var list []NodePlace
	for _, n := range nodes[:min(len(nodes), mostBlamed)] {
		list = append(list, NodePlace{n.Key, n.Label(), n.Pos.FileName(), int(n.Pos.Line)})
	}
	return list
}

// like goes by the nodes' places, since their labels change with a season's params.
func (t Trouble) like(other Trouble) bool {
	return t.Problem == other.Problem && slices.EqualFunc(t.Nodes, other.Nodes, func(a, b NodePlace) bool {
		return a.Key == b.Key && a.File == b.File
	})
}

// record adds the last ticks to one of the agent's troubles. It returns which, from 1, or harmless
// if the agent has too many.
func (s *Stage) record(a *Agent, t Trouble, ticks int32) uint8 {
	list := &a.ensureExtras().troubles
	i := slices.IndexFunc(*list, t.like)
	if i < 0 {
		i = len(*list)
		if i == maxTroubles {
			return harmless
		}
		t.First = max(s.Now()-s.span(ticks), 0)
		*list = append(*list, t)
	}
	(*list)[i].For += s.span(ticks)
	return uint8(i + 1)
}

// dithering finds what makes a program switch between two nodes. It reports false if they take
// turns by design, by a rare chance or each when the other has ended.
func dithering(p *program.Program, first, second int) (Trouble, bool) {
	a, b := p.Nodes[min(first, len(p.Nodes)-1)], p.Nodes[min(second, len(p.Nodes)-1)]
	switch {
	case a.Kind != b.Kind || a == b: // the program has just changed
		return Trouble{}, false
	case a.Kind == program.State:
		return bouncing(p, a, b)
	case a.Kind != program.Act:
		return Trouble{}, false
	}
	fork := a.Parent
	for !within(b, fork) {
		fork = fork.Parent
	}
	if fork.Kind == program.Random || fork.Memory || fork.Traits().RemembersAll || a.Label() == b.Label() {
		return Trouble{}, false
	}
	blamed := slices.Concat(guards(a, fork), []*program.Node{a}, guards(b, fork), []*program.Node{b})
	if slices.ContainsFunc(blamed, func(n *program.Node) bool { return isRareChance(p.CondOf(n)) }) {
		return Trouble{}, false
	}
	if fork.Kind == program.Utility {
		blamed = slices.Insert(blamed, 0, fork)
	}
	return Trouble{Problem: Dithers, Activities: []string{a.Action.Name, b.Action.Name}, Nodes: places(blamed...)}, true
}

func bouncing(p *program.Program, a, b *program.Node) (Trouble, bool) {
	var blamed []*program.Node
	for _, way := range [][2]*program.Node{{a, b}, {b, a}} {
		from, to, before := way[0], way[1], len(blamed)
		for _, t := range p.Transitions {
			if t.To != to || t.From != from && !t.Wildcard {
				continue
			}
			if t.After == "success" {
				return Trouble{}, false
			}
			blamed = append(blamed, t)
		}
		if len(blamed) == before { // only a failure leads that way
			blamed = append(blamed, from.Children[0])
		}
		if !slices.ContainsFunc(blamed[before:], func(n *program.Node) bool { return !isRareChance(p.CondOf(n)) }) {
			return Trouble{}, false
		}
	}
	return Trouble{Problem: Dithers, Activities: []string{a.Name, b.Name}, Nodes: places(blamed...)}, true
}

// isRareChance reports whether a condition, which may be nil, rolls a small chance.
func isRareChance(cond *program.Expr) bool {
	for e := range cond.All() {
		if e.Op == program.OpChance && e.Args[0].Value.Number < rareChance {
			return true
		}
	}
	return false
}

func within(n, ancestor *program.Node) bool {
	for n != nil && n != ancestor {
		n = n.Parent
	}
	return n != nil
}

// guards lists what stands between a fork and an action under it, from the top.
func guards(action, fork *program.Node) []*program.Node {
	var list []*program.Node
	for n := action; n.Parent != fork; n = n.Parent {
		var here []*program.Node
		switch parent := n.Parent; parent.Kind {
		case program.Cooldown, program.Timeout:
			here = append(here, parent)
		case program.Sequence, program.Selector:
			for _, sibling := range parent.Children {
				if sibling.Index < n.Index && sibling.OnlyConditions() {
					here = append(here, sibling)
				}
			}
		default: // other parents have no test that could be blamed
		}
		list = append(here, list...)
	}
	return list
}

// failing blames the actions that failed or, if none was reached, the conditions.
func failing(p *program.Program, actions, tests []*program.Node) Trouble {
	blamed := actions
	if len(blamed) == 0 {
		blamed = tests
	}
	if len(blamed) == 0 {
		blamed = []*program.Node{p.Root}
	}
	return Trouble{Problem: Fails, Activities: []string{}, Nodes: places(blamed...)}
}
