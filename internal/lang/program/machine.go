package program

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// StateFields describes a state.
var StateFields = []shape.Field{
	{Name: "action", Doc: "What it does on each tick.", Shape: actionShape},
	{Name: "tree", Doc: "In place of action: a tree that it ticks.", Shape: nodeShape},
	{Name: "min_dwell_s", Doc: "For this long after it is entered, only transitions with a priority above 0 are looked at.", Unit: "s", Shape: durationShape},
}

// TransitionFields describes a transition.
var TransitionFields = []shape.Field{
	{Name: "from", Doc: `The state that it leaves, or "*" for any.`, Required: true, Shape: shape.Name(shape.Names, StateName, "*")},
	{Name: "to", Doc: "The state that it enters.", Required: true, Shape: stateName},
	{Name: "when", Doc: "The condition on which it fires. One with after may do without.", Shape: conditionShape},
	{Name: "after", Doc: "Look at it only when the state's action or tree has just ended with this result.", Shape: &shape.Shape{Type: shape.Text, Enum: []string{"success", "failure"}}},
	{Name: "priority", Doc: "Higher ones are looked at first, equal ones in file order. Above 0 it ignores min_dwell_s. The default is 0.", Shape: numberShape},
}

func (r *resolver) machine(body *document.Node) *Node {
	root := r.add(Machine, body, nil)
	states := body.Get("states")
	if states == nil {
		return root
	}
	byName := map[string]*Node{}
	for _, m := range states.Members {
		state := r.state(m, root)
		r.States, byName[m.Key] = append(r.States, state), state
	}
	find := func(name *document.Node, code string) *Node {
		if name == nil {
			return nil
		}
		if byName[name.Text] == nil {
			r.report.Error(name.Pos, code, "there is no state %.60q", name.Text).SuggestFrom(name.Text, states.Keys)
		}
		return byName[name.Text]
	}
	if initial := r.substitute(body.Get("initial")); initial != nil {
		r.Initial = find(shape.Checker{Report: r.report}.Check(initial, textShape, "initial"), "FsmInitialMissing")
	}
	size := len(r.Nodes)
	for _, doc := range body.Get("transitions").Each() {
		t := r.transition(doc, root, func(name *document.Node) *Node { return find(name, "FsmUnknownState") })
		size++
		if t.Wildcard {
			size += len(r.States) - 1 // it is compiled into every state
		}
		if size > MaxNodes {
			r.exceed(t.Pos, `the machine has more than %d parts; a transition from "*" counts once for each state`, MaxNodes)
			break
		}
	}
	return root
}

func (r *resolver) state(m document.Member, root *Node) *Node {
	state := r.add(State, m.Value, root)
	state.Name, state.Pos = m.Key, m.KeyPos
	checked, _ := r.checkFields(m.Value, requiring(StateFields, "action", !hasKeyOrTypo(m.Value, "tree")), "the state")
	if dwell := checked.Get("min_dwell_s"); dwell != nil {
		state.Amount = r.constant(dwell)
	}
	if action, tree := checked.Get("action"), checked.Get("tree"); tree != nil {
		r.node(tree, state)
		if action != nil {
			r.report.Error(action.Pos, "WrongType", "the state has both an action and a tree").Hint("move the action into the tree, as {act: ...}")
		}
	} else if body := r.add(Broken, action, state); action != nil {
		r.action(body, action)
	}
	if len(r.Nodes) > MaxNodes {
		r.tooLarge(m.KeyPos)
	}
	return state
}

func (r *resolver) transition(doc *document.Node, root *Node, find func(*document.Node) *Node) *Node {
	t := r.add(Transition, doc, root)
	checked, _ := r.checkFields(doc, requiring(TransitionFields, "when", !hasKeyOrTypo(doc, "after")), "the transition")
	t.Wildcard = checked.GetText("from") == "*"
	if !t.Wildcard {
		t.From = find(checked.Get("from"))
	}
	t.To = find(checked.Get("to"))
	t.Priority = numberOr(checked.Get("priority"), 0)
	t.After = checked.GetText("after")
	if t.After != "" && !hasStrayKey(doc, checked) && checked.Get("when") == nil {
		t.Cond = &Expr{Op: OpConst, Type: Bool, Value: ValueOfGo(true), Pos: t.Pos}
	} else {
		r.readCond(t, checked.Get("when"))
	}
	r.Transitions = append(r.Transitions, t)
	return t
}

func isGiven(n *document.Node) bool { return n != nil && n.Kind != document.Null }

// hasKeyOrTypo reports whether doc has the key, or a misspelling of it.
func hasKeyOrTypo(doc *document.Node, key string) bool {
	return slices.ContainsFunc(doc.Entries(), func(m document.Member) bool {
		if m.Key == key {
			return isGiven(m.Value)
		}
		_, near := document.Closest(m.Key, []string{key})
		return near
	})
}

// requiring returns the fields, with the named one made required or optional.
func requiring(fields []shape.Field, name string, required bool) []shape.Field {
	fields = slices.Clone(fields)
	fields[slices.IndexFunc(fields, func(f shape.Field) bool { return f.Name == name })].Required = required
	return fields
}

// IsNoOp reports whether the transition names one state at both ends, to no
// purpose. After a failure it has one: it keeps the machine from falling back.
func (n *Node) IsNoOp() bool { return n.From != nil && n.From == n.To && n.After != "failure" }

// Exits maps each state to the transitions that apply in it, in the order in
// which those with the same After are looked at.
func (p *Program) Exits() map[*Node][]*Node {
	ordered := slices.Clone(p.Transitions)
	slices.SortStableFunc(ordered, func(a, b *Node) int { return cmp.Compare(b.Priority, a.Priority) })
	exits := make(map[*Node][]*Node, len(p.States))
	for _, t := range ordered {
		if t.From != nil {
			exits[t.From] = append(exits[t.From], t)
		}
		for i := 0; t.Wildcard && i < len(p.States); i++ {
			exits[p.States[i]] = append(exits[p.States[i]], t)
		}
	}
	return exits
}
