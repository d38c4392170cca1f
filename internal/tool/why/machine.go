package why

import (
	"slices"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// state returns the state whose body the tick ran, or nil.
func (t *Tick) state() *program.Node {
	if i := slices.IndexFunc(t.Program.States, t.visited); i >= 0 {
		return t.Program.States[i]
	}
	return nil
}

func (t *Tick) fire(transition *program.Node) {
	t.fired = append(t.fired, transition)
	if from := t.leaving; from != nil && from != transition.To {
		t.nodes[from.Index].leftBy = transition.Key
	}
}

// exit returns the transition by which the tick left a state without running its body, or nil.
func (t *Tick) exit(state *program.Node) *program.Node {
	i := slices.IndexFunc(t.fired, func(fired *program.Node) bool { return fired.Key == t.nodes[state.Index].leftBy })
	if i < 0 || t.visited(state) {
		return nil
	}
	return t.fired[i]
}

// left says how the machine left a state.
func (e *explainer) left(state *program.Node) string {
	by := e.exit(state)
	e.add(by, "", Name(by)+" fired")
	e.own(by, Name(by))
	return "left " + Name(state) + " for " + Name(by.To)
}

// stayed gives why the machine is in a state: what led it in, or what did not lead it out.
func (e *explainer) stayed(state *program.Node) {
	if i := slices.IndexFunc(e.fired, func(t *program.Node) bool { return t.To == state }); i >= 0 {
		e.add(e.fired[i], "", Name(e.fired[i])+" fired")
		e.own(e.fired[i], Name(e.fired[i]))
		return
	}
	if !e.visited(state) && e.state() != nil {
		e.add(e.state(), "", Name(e.state())+" failed, which leads to the initial state")
		return
	}
	e.own(state, "")
	for _, t := range e.Program.Transitions {
		if e.gave(t, engine.Failure) {
			e.own(t, "not "+Name(t))
		}
	}
}

// otherState gives why the machine did not run a state.
func (e *explainer) otherState(wanted *program.Node) string {
	current := e.state()
	switch {
	case e.exit(wanted) != nil:
		return "the machine " + e.left(wanted)
	case e.nodes[wanted.Index].entered:
		return Name(wanted) + " has just been entered, and runs from the next tick"
	case current == nil:
		return "the tick was cut short"
	}
	for _, t := range e.Program.Transitions {
		switch {
		case t.To != wanted:
		case e.visited(t):
			e.own(t, Name(t))
		case t.Wildcard || t.From == current:
			e.add(t, "", e.transition(t))
		}
	}
	if len(e.reasons) == 0 {
		e.add(current, "", "no transition leads from "+Name(current)+" to "+Name(wanted))
	}
	return "the machine is in " + Name(current)
}

// transition says whether one fired, and gives why.
func (e *explainer) transition(t *program.Node) string {
	e.own(t, "")
	if e.visited(t) {
		if e.Active(t) {
			return Name(t) + " fired"
		}
		return Name(t) + " did not fire"
	}
	const unseen = " was not looked at: "
	current := e.state()
	i := slices.IndexFunc(e.fired, func(other *program.Node) bool { return other.After == t.After })
	switch {
	case current == nil:
		return Name(t) + unseen + "the tick was cut short"
	case i >= 0:
		e.own(e.fired[i], Name(e.fired[i]))
		return Name(t) + unseen + Name(e.fired[i]) + " fired"
	case !t.Wildcard && t.From != current:
		return Name(t) + unseen + "the machine is in " + Name(current)
	case t.After != "":
		return Name(t) + unseen + Name(current) + " did not end in " + t.After
	}
	e.own(current, "")
	return Name(t) + unseen + Name(current) + " has not lasted its min_dwell_s"
}
