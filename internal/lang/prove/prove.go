// Package prove finds the parts of a program that no facts can bring into play.
//
// It follows a tick as the engine would, but with every possible set of facts
// at once. Wherever it cannot tell, it keeps more facts possible than there are,
// never fewer. So it may miss a fault, but what it finds is so.
package prove

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Kind is what has been proved of a node.
type Kind uint8

// The kinds of finding.
const (
	NeverHolds Kind = iota // the condition of a Cond or a Transition, whatever came before
	Dead                   // no tick reaches the node
	Shadowed               // the transition never fires
)

// Finding is one thing that has been proved.
type Finding struct {
	Kind Kind
	Node *program.Node
	// By holds the sibling that no tick gets past, or the transitions that fire
	// first. It is empty for a child that is never drawn.
	By []*program.Node
}

// budget bounds the work on one program, in about one step for each value that
// is copied or compared. A built-in program takes a small part of it.
const budget = 2_000_000

// prover holds the state of one call of Program or Reachable.
type prover struct {
	*program.Program
	params
	terms    map[termKey]*term
	texts    map[string]float64 // a number for each text, and 0 for the empty one
	tests    []*test            // by node index
	left     int                // of the budget
	scratch  situation          // for examples
	findings []Finding
	visits   []visit // by node index; only for Reachable

	skipsReadings bool // for ReachableActions
}

// Program returns what can be proved of p, which may have broken parts. The
// tests that read a doubted value may go either way, so a finding that is
// missing then rests on that value.
func Program(p *program.Program, doubted ...*document.Node) []Finding {
	v := &prover{
		Program: p, params: readParams(p, doubted), terms: map[termKey]*term{}, texts: map[string]float64{"": 0},
		tests: make([]*test, len(p.Nodes)), left: budget,
	}
	v.conditions()
	if p.Root.Kind != program.Machine {
		v.walk(p.Root, anything)
	}
	for _, state := range p.States {
		v.walk(state.Children[0], anything)
	}
	v.transitions()
	v.routines()
	return v.findings
}

// routines walks each part as a tree of its own, since a host may tick it at any time.
func (v *prover) routines() {
	for _, part := range v.Parts() {
		v.walk(part, anything)
	}
}

// conditions judges each condition alone. One that is at fault counts as
// unknown from then on, so that nothing more is found because of it.
func (v *prover) conditions() {
	for _, n := range v.Nodes {
		v.tests[n.Index] = unknown
		if n.Cond == nil || n.Cond.Has(program.OpBroken) {
			continue
		}
		t := v.condition(v.CondOf(n))
		if v.hasExample(t, nil) || !v.holding(t).impossible() {
			v.tests[n.Index] = t
		} else {
			v.findings = append(v.findings, Finding{Kind: NeverHolds, Node: n})
		}
	}
}

// holding gives all the facts under which t may hold.
func (v *prover) holding(t *test) facts {
	yes, _ := v.split(t, anything)
	return yes
}

// spend takes steps from the budget, and reports whether there were that many.
func (v *prover) spend(steps int) bool {
	v.left -= steps
	return v.left >= 0
}
