package stepgraph

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// machine gives each state its own chain of the transitions that apply in it,
// so that a tick looks at no others.
func (a *assembler) machine(n *program.Node, to next) *Step {
	p := a.Program
	exits := p.Exits()
	bodies := map[*program.Node]*Step{}
	for _, state := range p.States {
		after := to
		if state != p.Initial {
			after.no = a.then(Enter, p.Initial, to.no)
		}
		after.yes = a.endings(state, withAfter(exits[state], "success"), to.yes, after.yes)
		after.no = a.endings(state, withAfter(exits[state], "failure"), to.no, after.no)
		bodies[state] = a.tell(TellVisited, state, Running, a.node(state.Children[0], a.ending(state, after)))
	}
	starts := make([]*Step, len(p.Nodes))
	for _, state := range p.States {
		starts[state.Index] = a.transitions(state, withAfter(exits[state], ""), bodies)
	}
	return a.add(Step{Op: Dispatch, Node: n, Targets: starts})
}

// transitions chains those that are looked at before the body of a state.
func (a *assembler) transitions(state *program.Node, exits []*program.Node, bodies map[*program.Node]*Step) *Step {
	rest := bodies[state]
	for i, t := range slices.Backward(exits) {
		fire := bodies[state]
		if t.To != state {
			fire = a.then(Enter, t.To, bodies[t.To])
		}
		rest = a.transition(t, fire, rest)
		if firstHeld := t.Priority <= 0 && (i == 0 || exits[i-1].Priority > 0); firstHeld && state.Amount != nil {
			rest = a.add(Step{Op: Dwell, Node: state, Yes: rest, No: bodies[state]})
		}
	}
	return rest
}

// endings looks at the transitions that follow the end of a state's body. It
// goes on to done if one fires, and else to rest.
func (a *assembler) endings(state *program.Node, exits []*program.Node, done, rest *Step) *Step {
	for _, t := range slices.Backward(exits) {
		fire := done
		if t.To != state {
			fire = a.then(Enter, t.To, done)
		}
		rest = a.transition(t, fire, rest)
	}
	return rest
}

func (a *assembler) transition(t *program.Node, fire, rest *Step) *Step {
	return a.tell(TellVisited, t, Running, a.condition(t, a.tell(TellTicked, t, Success, fire), a.tell(TellTicked, t, Failure, rest)))
}

// withAfter picks the transitions whose After is the given one.
func withAfter(exits []*program.Node, after string) []*program.Node {
	return slices.DeleteFunc(slices.Clone(exits), func(t *program.Node) bool { return t.After != after })
}
