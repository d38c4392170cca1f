package program

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// NodeForm describes how one kind of tree node is written.
type NodeForm struct {
	// Fields are its keys. The first is named after the kind and marks it.
	Fields []shape.Field
}

// Kind is the kind of node that the form describes.
func (f NodeForm) Kind() Kind { return Kind(f.Fields[0].Name) }

var (
	nodeShape     = &shape.Shape{Ref: "node"}
	nodesShape    = &shape.Shape{Type: shape.List, Elem: nodeShape}
	actionShape   = &shape.Shape{Ref: "action"}
	durationShape = &shape.Shape{Type: shape.Number, Range: &shape.Range{AboveMin: true, Max: 86400, Code: "DurationOutOfRange"}}
	marginShape   = &shape.Shape{Type: shape.Number, Range: shape.AtLeast(0)}
	argsShape     = &shape.Shape{Type: shape.Map, Elem: paramValueShape}
	childField    = shape.Field{Name: "child", Doc: "The node that it applies to.", Required: true, Shape: nodeShape}
	memoryField   = shape.Field{Name: "memory", Doc: "Within one run, skip children that have succeeded, unless they hold only conditions.", Shape: Bool.Shape()}
)

func countShape(code string) *shape.Shape {
	return &shape.Shape{Type: shape.Integer, Range: &shape.Range{Min: 1, Max: math.Inf(1), Code: code}}
}

func form(kind Kind, value *shape.Shape, doc string, more ...shape.Field) NodeForm {
	key := shape.Field{Name: string(kind), Doc: doc, Required: true, Shape: value}
	if value == durationShape {
		key.Unit = "s"
	}
	name := shape.Field{Name: "name", Doc: "A name for people. It also helps the node keep its state when the file is reloaded.", Shape: textShape}
	return NodeForm{slices.Concat([]shape.Field{key}, more, []shape.Field{name})}
}

// NodeForms describes every tree node, for the decoder, schema and reference.
var NodeForms = []NodeForm{
	form(Selector, nodesShape, "Ticks its children in order until one does not fail, and gives that one's result."),
	form(Sequence, nodesShape, "Ticks its children in order until one does not succeed, and gives that one's result.",
		memoryField),
	form(Parallel, nodesShape, "Ticks all its children.",
		shape.Field{Name: "succeed_on", Doc: "How many children must succeed.", Required: true, Shape: countShape("ParallelSucceedOnInvalid")},
		memoryField),
	form(Random, optionsShape("weighted"), "Ticks a child drawn by weight, and keeps to it while it runs. If that fails, it draws among the rest."),
	form(Utility, optionsShape("scored"), "Ticks the child with the highest score. If that fails, it tries the next best.",
		shape.Field{Name: "margin", Doc: "What is added to the score of the running child, so that near scores do not take turns.", Shape: marginShape}),
	form(Inverter, nodeShape, "Swaps its child's success and failure."),
	form(Succeeder, nodeShape, "Turns its child's failure into success. A running child runs on."),
	form(Repeat, countShape("RepeatInvalid"), "Succeeds when its child has succeeded this many times, one a tick at most.", childField),
	form(Cooldown, durationShape, "Fails for this long after it last started its child.", childField),
	form(Timeout, durationShape, "Halts its child and fails, once that has run for longer than this.", childField),
	form(Wait, durationShape, "Runs for this long, and then succeeds."),
	form(Set, textShape, "Stores a value under this key of the blackboard, and succeeds.",
		shape.Field{Name: "value", Doc: "The number, boolean or text to store.", Shape: scalarShape},
		shape.Field{Name: "expr", Doc: "In place of value: an expression.", Shape: textShape}),
	form(Unset, textShape, "Removes this key from the blackboard, and succeeds."),
	form(Cond, conditionShape, "Succeeds if the condition holds, and fails if not."),
	form(Act, actionShape, "Ticks an action."),
	form(Subtree, textShape, "The root of the tree with this id, inlined. Each use has its own state.",
		shape.Field{Name: "args", Doc: "Values for the params of that tree, or of the subtrees in it, for this use alone.", Shape: argsShape}),
}

func nodeFormOf(n *document.Node) int {
	return formOf(n, len(NodeForms), func(i int) []shape.Field { return NodeForms[i].Fields })
}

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
	case s == nodeShape:
		r.node(value, n)
	case kind == Random || kind == Utility:
		r.options(n, value, OptionFields[s.Elem.Ref])
		if margin := checked.Get("margin"); margin != nil {
			n.Amount = r.constant(margin)
		}
	case kind == Cond:
		n.Cond = r.condition(value)
	case kind == Act:
		r.action(n, value)
	case kind == Subtree:
		r.subtree(n, value, checked.Get("args"))
	case kind == Set || kind == Unset:
		r.store(n, value, checked)
	default:
		n.Amount = r.constant(value)
	}
	if kind == Parallel {
		r.succeedOn(n, checked.Get("succeed_on"))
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
	known := names(NodeForms, func(f NodeForm) string { return string(f.Kind()) })
	key := unknownForm(doc, known)
	switch {
	case doc.Kind != document.Object:
		r.report.Error(doc.Pos, "WrongType", "a node must be an object, not %s", doc.Describe()).
			Hint("write it like {act: {do: idle}}, {cond: ...} or {sequence: [...]}")
	case key == nil:
		r.report.Error(doc.Pos, "UnknownNode", "the node is empty").Suggest("", known)
	case key.Key == "do":
		r.report.Error(key.KeyPos, "UnknownNode", "an action stands here in the place of a node").Hint("wrap it: {act: {do: ...}}")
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
	for s := r.scope; s != nil; s = s.parent {
		if cycle = append(cycle, s.source); s.source == target {
			slices.Reverse(cycle)
			r.reportCycle(id, cycle)
			return true
		}
	}
	return false
}
