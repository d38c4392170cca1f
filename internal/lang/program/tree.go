package program

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// node reads a tree node into parent. A nil doc is a fault already reported.
func (r *resolver) node(doc *document.Node, parent *Node) *Node {
	n := r.add(Broken, doc, parent)
	r.depth++
	defer func() { r.depth-- }()
	switch {
	case len(r.Nodes) > MaxNodes:
		r.tooLarge(r.Source.Place())
	case r.depth > document.MaxDepth:
		r.tooDeep(n.Pos)
	}
	if doc == nil || r.exceeded {
		return n
	}
	if isBareAction(doc) {
		r.action(n, doc)
		return n
	}
	i := nodeFormOf(doc)
	if i < 0 {
		r.unknownNode(doc)
		return n
	}
	form := NodeForms[i]
	checked, _ := r.checkFields(doc, form.Fields, string(form.Kind()))
	n.Name, n.Memory = checked.GetText("name"), ValueOf(checked.Get("memory")).Bool
	r.fillNode(n, form, checked)
	return n
}

// fillNode reads what the form holds. The node stays Broken if its own value
// is at fault; its children are read all the same, for their findings.
func (r *resolver) fillNode(n *Node, form NodeForm, checked *document.Node) {
	kind := form.Kind()
	value := checked.Get(string(kind))
	if slices.ContainsFunc(form.Fields, func(f shape.Field) bool { return f.Name == childField.Name }) {
		r.node(checked.Get(childField.Name), n)
	}
	if value == nil {
		return
	}
	n.Kind = kind
	switch s := form.Fields[0].Shape; {
	case s == nodesShape:
		for _, child := range value.Items {
			r.node(child, n)
		}
	case kind == For:
		r.loop(n, checked)
	case s == timeShape:
		r.time(n, value)
	case s == roundsShape && value.Kind == document.String:
		n.Forever = true
	case s == nodeShape:
		r.node(value, n)
	case kind == Random || kind == Utility:
		r.options(n, value, OptionFields[s.Elem.Ref])
		n.NoRepeat = ValueOf(checked.Get("no_repeat")).Bool
		if margin := checked.Get("margin"); margin != nil {
			n.Amount = r.constant(margin)
		}
	case kind == Cond:
		r.readCond(n, value)
	case kind == Act:
		r.action(n, value)
	case kind == Subtree:
		r.subtree(n, value, checked.Get("args"))
	case kind == Set || kind == Unset:
		r.store(n, value, checked)
	case s == roundsShape || s.Type == shape.Number || s.Type == shape.Integer:
		n.Amount = r.constant(value)
	default:
		panic(kind.Unhandled("the decoder"))
	}
	if kind == Parallel {
		r.succeedOn(n, checked.Get("succeed_on"))
	}
}

// loop reads {for: TARGET, steps: [...]} into n.
func (r *resolver) loop(n *Node, checked *document.Node) {
	if r.catalog.Loop == nil {
		r.report.Error(checked.Member(string(For)).KeyPos, "UnknownNode", "the vocabulary %q has nothing that \"for\" could pick", r.catalog.Name).
			Hint("to play steps several times, use repeat")
		n.Kind = Broken
	} else {
		target := &document.Node{Kind: document.Object, Pos: checked.Pos, Members: []document.Member{*checked.Member(string(For))}}
		n.Action = r.call(r.catalog.Loop, target, r.catalog.Loop.Fields()[1:])
	}
	for _, step := range checked.Get(string(Steps)).Each() {
		r.node(step, n)
	}
}

func (r *resolver) succeedOn(n *Node, count *document.Node) {
	switch {
	case count == nil:
		n.Kind = Broken
	case count.Number > float64(len(n.Children)):
		r.report.Error(count.Pos, "ParallelSucceedOnInvalid", "succeed_on is %s, but the parallel has %d children", count, len(n.Children)).
			Hint("it must be from 1 to the number of children")
		n.Kind = Broken
	default:
		n.Amount = r.constant(count)
	}
}

func (r *resolver) unknownNode(doc *document.Node) {
	known := append(names(r.catalog.NodeForms(), func(f NodeForm) string { return string(f.Kind()) }), "do")
	key := r.unknownForm(doc, known)
	switch {
	case doc.Kind != document.Object:
		r.report.Error(doc.Pos, "WrongType", "a node must be an object, not %s", doc.Describe()).
			Hint("write it like {act: {do: %s}}, {cond: ...} or {sequence: [...]}", r.catalog.exampleAction())
	case key == nil:
		r.report.Error(doc.Pos, "UnknownNode", "the node is empty").Suggest("", known)
	case slices.Contains(names(r.catalog.Predicates, (*Predicate).Name), key.Key):
		r.report.Error(key.KeyPos, "UnknownNode", "a condition stands here in the place of a node").Hint("wrap it: {cond: {%s: ...}}", key.Key)
	default:
		r.report.Error(key.KeyPos, "UnknownNode", "%.60q is not a kind of node", key.Key).Suggest(key.Key, known)
	}
}

func (r *resolver) subtree(n *Node, id, args *document.Node) {
	n.Kind = Broken
	target := r.library.Find(id.Text)
	switch {
	case target == nil:
		r.report.Error(id.Pos, "BtUnresolvedSubtree", "there is no program %.60q", id.Text).SuggestFrom(id.Text, r.library.IDs)
		return
	case target.Unusable:
		r.report.Add(target.Findings...)
		return
	case target.Kind != "bt":
		r.report.Error(id.Pos, "BtSubtreeNotBt", "%q is a state machine", id.Text).Hint("only a program of kind bt can be a subtree")
		return
	case r.cyclic[id] || r.closesCycle(id, target) || !r.sameVocabulary(target):
		return
	}
	if !slices.Contains(r.Subtrees, target) {
		r.Subtrees = append(r.Subtrees, target)
		r.report.Add(target.Findings...)
	}
	n.Kind, n.Target = Subtree, target
	r.enter(target, args)
	r.node(target.body.Get("root"), n)
	r.checkArgs(n, args)
	r.scope = r.scope.parent
}

// closesCycle catches a cycle through an id that a param gives, which the
// survey of the files cannot see.
func (r *resolver) closesCycle(id *document.Node, target *Source) bool {
	var cycle []*Source
	for s := r.scope; s != nil && !s.outside; s = s.parent {
		cycle = append(cycle, s.source)
		if s.source == target {
			slices.Reverse(cycle)
			r.reportCycle(id, cycle)
			return true
		}
	}
	return false
}
