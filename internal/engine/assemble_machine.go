package engine

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// machine gives each state its own chain of the transitions that apply in it,
// so that a tick looks at no others.
func (a *assembler) machine(n *program.Node, to next) *step {
	p := a.program
	exits := p.Exits()
	bodies := map[*program.Node]*step{}
	for _, state := range p.States {
		after := to
		if state != p.Initial {
			after.no = a.then(opEnter, p.Initial, to.no)
		}
		after.yes = a.endings(state, those(exits[state], "success"), to.yes, after.yes)
		after.no = a.endings(state, those(exits[state], "failure"), to.no, after.no)
		bodies[state] = a.event(Visited, state, Running, a.node(state.Children[0], a.ending(state, after)))
	}
	starts := make([]*step, len(p.Nodes))
	for _, state := range p.States {
		starts[state.Index] = a.transitions(state, those(exits[state], ""), bodies)
	}
	return a.add(step{op: opMachine, node: n, states: starts})
}

func (a *assembler) transitions(state *program.Node, exits []*program.Node, bodies map[*program.Node]*step) *step {
	rest := bodies[state]
	for i, t := range slices.Backward(exits) {
		fire := bodies[state]
		if t.To != state {
			fire = a.then(opEnter, t.To, bodies[t.To])
		}
		rest = a.transition(t, fire, rest)
		if firstHeld := t.Priority <= 0 && (i == 0 || exits[i-1].Priority > 0); firstHeld && state.Amount != nil {
			rest = a.add(step{op: opDwell, node: state, yes: rest, no: bodies[state]})
		}
	}
	return rest
}

// endings looks at the transitions that follow the end of a state's body. It
// goes on to done if one fires, and else to rest.
func (a *assembler) endings(state *program.Node, exits []*program.Node, done, rest *step) *step {
	for _, t := range slices.Backward(exits) {
		fire := done
		if t.To != state {
			fire = a.then(opEnter, t.To, done)
		}
		rest = a.transition(t, fire, rest)
	}
	return rest
}

func (a *assembler) transition(t *program.Node, fire, rest *step) *step {
	return a.event(Visited, t, Running, a.condition(t, a.event(Ticked, t, Success, fire), a.event(Ticked, t, Failure, rest)))
}

func those(exits []*program.Node, after string) []*program.Node {
	return slices.DeleteFunc(slices.Clone(exits), func(t *program.Node) bool { return t.After != after })
}
