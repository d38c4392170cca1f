package program

import (
	"cmp"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// computedShape is the form {expr: "..."}, in which any argument may be given.
var computedShape = &shape.Shape{Type: shape.Object, Fields: []shape.Field{
	{Name: "expr", Doc: "An expression, evaluated on each tick.", Required: true, Shape: ExpressionShape},
}}

// Fields describes how a use of the action is written.
func (a *Action) Fields() []shape.Field {
	fields := []shape.Field{{Name: "do", Doc: "The action.", Required: true, Shape: &shape.Shape{}}}
	for _, arg := range a.Args {
		plain := arg.Default.Type.Shape()
		plain.Enum, plain.Naming = arg.Choices, arg.Naming
		options := []*shape.Shape{plain, computedShape}
		if arg.Default.Type != Text {
			options = append(options, ExpressionShape)
		}
		fields = append(fields, shape.Field{
			Name: arg.Name, Doc: arg.Doc, Unit: arg.Unit, Required: arg.Required, MissingCode: arg.MissingCode,
			Shape: cmp.Or(arg.Shape, &shape.Shape{Type: shape.OneOf, Options: options}),
		})
	}
	return fields
}

// action reads {do: NAME, ...arguments} into n.
func (r *resolver) action(n *Node, doc *document.Node) {
	defer r.beginLeaf(n, doc)()
	n.Kind = Broken
	action := r.findAction(doc)
	if action == nil {
		return
	}
	n.Kind, n.Action = Act, r.call(action, doc, action.Fields())
}

// call reads the arguments of an action from an object with those fields.
func (r *resolver) call(action *Action, doc *document.Node, fields []shape.Field) *Call {
	count := len(action.Args)
	call := &Call{Action: action, Given: make([]*Expr, count), Computed: make([]bool, count), docs: make([]*document.Node, count)}
	for i, arg := range action.Args {
		if arg.Shape != nil { // it is checked below, once the params within it are filled in
			fields[len(fields)-count+i].Shape = &shape.Shape{}
		}
	}
	checked, _ := r.checkFields(doc, fields, action.Name)
	for i, arg := range action.Args {
		value := checked.Get(arg.Name)
		if value != nil && arg.Shape != nil {
			value = r.structured(value, arg)
		}
		if value != nil && arg.Check != nil {
			arg.Check(value, r.report)
		}
		if value != nil && arg.Shape != nil {
			call.Given[i] = r.compact(value)
		} else {
			call.Given[i], call.Computed[i] = r.argument(value, arg.Default.Type)
		}
		if call.Given[i] != nil && !call.Computed[i] {
			call.docs[i] = value
		}
		if call.Given[i] == nil && isGiven(doc.Get(arg.Name)) {
			call.Given[i] = &Expr{}
		}
	}
	return call
}

// structured fills in and checks the value of an argument with a Shape. It returns nil for one at fault.
func (r *resolver) structured(written *document.Node, arg Arg) *document.Node {
	before := r.report.Errors()
	value := r.substituteAll(written)
	if value != nil {
		value = shape.Checker{Report: r.report}.Check(value, arg.Shape, arg.Name)
	}
	if r.report.Errors() > before {
		return nil
	}
	return value
}

// compact is the text constant that stands for a structured value.
func (r *resolver) compact(value *document.Node) *Expr {
	e := r.constant(value)
	if value.Kind != document.String {
		e.Type, e.Value = Text, Value{Type: Text, Text: value.String()}
	}
	return e
}

// argument reads a checked value that may be an expression, and says if it is.
func (r *resolver) argument(value *document.Node, want Type) (e *Expr, computed bool) {
	switch {
	case value.Get("expr") != nil:
		return r.expression(value.Get("expr"), want), true
	case value == nil || value.Kind == document.Object:
		return nil, false
	case value.Kind == document.String && want != Text && want != None:
		return r.expression(value, want), true
	}
	return r.constant(value), false
}

func (r *resolver) findAction(doc *document.Node) *Action {
	if doc.Kind != document.Object {
		f := r.report.Error(doc.Pos, "WrongType", "an action must be an object, not %s", doc.Describe()).
			Hint("write it like {do: %s}", r.catalog.exampleAction())
		if doc.Kind == document.String {
			f.Hint("write {do: %.60s}", doc.Text)
		}
		return nil
	}
	if doc.Get("do") == nil {
		r.report.Error(doc.Pos, "MissingField", `the action has no "do"`).Hint("name the action, as in {do: %s}", r.catalog.exampleAction())
		return nil
	}
	name := shape.Checker{Report: r.report, Replace: r.substitute}.Check(doc.Get("do"), textShape, "do")
	if name == nil {
		return nil
	}
	action := r.catalog.Action(name.Text)
	if r.scope.seesHidden() {
		action = r.catalog.OwnAction(name.Text)
	}
	if action == nil {
		r.report.Error(name.Pos, "UnknownAction", "%.60q is not an action of the vocabulary %q", name.Text, r.catalog.Name).
			Suggest(name.Text, r.catalog.ActionNames())
	}
	return action
}
