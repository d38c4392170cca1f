package why

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Explanation says why a node did what it did, or why it did nothing.
type Explanation struct {
	Node     int      `json:"node"` // its index
	Ran      bool     `json:"ran"`  // it ran or succeeded: this is a why, and else a why not
	Headline string   `json:"headline"`
	Reasons  []Reason `json:"reasons"`
}

// Reason is one thing that decided it, in the order in which they happened.
type Reason struct {
	Node int    `json:"node"` // the one that it is about
	Text string `json:"text"`
}

// mostReasons keeps the explanation of a huge tree readable.
const mostReasons = 40

type explainer struct {
	*Tick
	reasons []Reason
}

// Explain explains a node of the tick's program.
func (t *Tick) Explain(n *program.Node) Explanation {
	e := &explainer{Tick: t, reasons: []Reason{}}
	out := Explanation{Node: n.Index, Ran: t.Active(n)}
	switch r := &t.nodes[n.Index]; {
	case t.IsIdle() && n.Routine() == nil:
		out.Headline = Name(n) + " was not reached: " + t.circumstance
	case n.Kind == program.State && t.exit(n) != nil:
		out.Headline, out.Ran = "The machine "+e.left(n), false
	case n.Kind == program.Transition:
		out.Headline = e.transition(n)
	case n.Kind == program.RoutineRoot:
		out.Headline = e.routine(n)
	case n.Kind == program.State && out.Ran:
		out.Headline = "The machine is in " + Name(n)
		e.stayed(n)
	case r.ended:
		out.Headline = Name(n) + " " + pastTense[r.status]
		if out.Ran {
			e.wayTo(n)
		}
		e.outcome(n, "")
	case r.remembered:
		out.Headline = Name(n) + " succeeded earlier in this run, and was passed over"
	default:
		out.Headline = t.exactName(n) + " was not reached: " + e.blocked(n)
	}
	if t.nodes[n.Index].halted {
		out.Headline += "; it was halted"
	}
	if t.circumstance != "" && !strings.Contains(out.Headline, t.circumstance) {
		out.Headline += "; " + t.circumstance
	}
	out.Reasons = e.reasons
	return out
}

var pastTense = map[engine.Status]string{engine.Success: "succeeded", engine.Failure: "failed", engine.Running: "is running"}

// Name is what an explanation calls a node.
func Name(n *program.Node) string {
	switch {
	case n.Kind == program.Part:
		return n.Key
	case n.IsPartsList():
		return n.Parent.Key
	case n.Name != "":
		return n.Name
	case n.Kind == program.Act:
		return n.Action.Name
	case n.Kind == program.Transition:
		return n.Route()
	case n.Kind == program.Machine:
		return "The machine"
	case n.Parent == nil:
		return "The tree"
	case len(n.Children) == 0 || n.Kind == program.Subtree:
		return n.Label()
	}
	last := n
	for len(last.Children) > 0 && last.Name == "" {
		last = last.Children[len(last.Children)-1]
	}
	return fmt.Sprintf("the %s of %s", n.Kind, Name(last))
}

// exactName is Name, with the node's place if another has the same name.
func (t *Tick) exactName(n *program.Node) string {
	name, place := Name(n), ""
	for _, other := range t.Program.Nodes {
		switch {
		case other == n || other.Kind != n.Kind || Name(other) != name:
		case other.Pos.Line == n.Pos.Line && other.Pos.File == n.Pos.File:
			return name + " (" + n.Key + ")"
		default:
			place = fmt.Sprintf(" (%s:%d)", filepath.Base(n.Pos.FileName()), n.Pos.Line)
		}
	}
	return name + place
}

// add gives a reason. about, if not empty, names the branch in which it lies.
func (e *explainer) add(n *program.Node, about, text string) {
	if about != "" {
		text = about + ": " + text
	}
	switch reason := (Reason{n.Index, text}); {
	case len(e.reasons) == mostReasons:
		e.reasons = append(e.reasons, Reason{n.Index, "and more"})
	case len(e.reasons) < mostReasons && !slices.Contains(e.reasons, reason):
		e.reasons = append(e.reasons, reason)
	}
}

func (e *explainer) own(n *program.Node, about string) {
	for _, detail := range e.decidingDetails(n) {
		e.add(n, about, detail)
	}
}

// outcome gives what decided the result of a node that was ticked.
func (e *explainer) outcome(n *program.Node, about string) {
	e.own(n, about)
	failed := e.gave(n, engine.Failure)
	if n.Kind == program.Act && failed {
		e.add(n, about, "the action "+n.Action.Name+" failed")
	}
	if n.Kind == program.For && failed && !slices.ContainsFunc(n.Children, e.visited) {
		e.add(n, about, "there was nobody to play the steps for")
	}
	for _, child := range n.Children {
		childFailed := e.gave(child, engine.Failure)
		switch {
		case !e.visited(child):
		case n.Traits().ChangesResult:
			e.outcome(child, about)
		case failed && childFailed && about == "" && isChoice(n):
			e.outcome(child, Name(child))
		case failed == childFailed:
			e.outcome(child, about)
		}
	}
}

func isChoice(n *program.Node) bool {
	return n.IsSelector() || n.Kind == program.Machine
}

// wayTo gives all that led the tick to a node: the branches that failed before
// it, and the guards that held.
func (e *explainer) wayTo(n *program.Node) {
	parent := n.Parent
	if parent == nil {
		return
	}
	if n.Kind == program.State {
		e.stayed(n)
		return
	}
	if n.Kind == program.Part {
		e.guards(parent)
		return
	}
	e.wayTo(parent)
	if parent.Kind != program.State {
		e.own(parent, Name(parent))
	}
	for _, sibling := range parent.Children {
		switch {
		case sibling == n:
		case isChoice(parent) && e.gave(sibling, engine.Failure):
			e.outcome(sibling, "not "+Name(sibling))
		case parent.Kind == program.Utility:
			e.own(sibling, "not "+Name(sibling))
		case parent.IsSequence() && sibling.Index < n.Index && e.visited(sibling):
			e.outcome(sibling, "")
		}
	}
}

// blocked finds where the way to a node ended, and says how.
func (e *explainer) blocked(n *program.Node) string {
	for n.Parent != nil && !e.visited(n.Parent) && !e.nodes[n.Parent.Index].remembered {
		n = n.Parent
	}
	parent := n.Parent
	switch {
	case n.Kind == program.RoutineRoot:
		return e.routine(n)
	case n.Kind == program.Part:
		return e.routine(parent) + ", and this part of it was not played"
	case parent == nil:
		e.own(n, "")
		return "the tree had no turn in this tick"
	case e.nodes[parent.Index].remembered:
		return Name(parent) + " succeeded earlier in this run"
	case n.Kind == program.State:
		return e.otherState(n)
	case parent.Kind == program.For && !slices.ContainsFunc(parent.Children, e.visited):
		e.own(parent, "")
		return "there was nobody to play the steps for"
	case parent.Traits().RefusedBecause != "":
		e.own(parent, "")
		return parent.Traits().RefusedBecause
	}
	e.own(n, Name(n))
	for _, sibling := range parent.Children {
		switch {
		case !e.visited(sibling):
		case parent.IsSequence() && !e.gave(sibling, engine.Success):
			e.outcome(sibling, "")
			return e.exactName(sibling) + ", before it, " + pastTense[e.nodes[sibling.Index].status]
		case isChoice(parent) && e.Active(sibling):
			e.outcome(sibling, Name(sibling))
			return strings.TrimSuffix(e.exactName(sibling)+" "+parent.Traits().ChosenBecause, " ")
		}
	}
	if parent.Kind == program.Random {
		return "it has no weight, or failed earlier in this run"
	}
	return "the tick was cut short"
}
