package program

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// The kinds of thing that programs name; see shape.Naming.
const (
	ProgramName    = "program"
	ParamName      = "param"
	StateName      = "state"
	ActionName     = "action"
	SensorName     = "sensor"
	BoardName      = "blackboard key"
	RoutineName    = "reaction"
	VocabularyName = "vocabulary"
)

var (
	// ExpressionShape is a text that is an expression.
	ExpressionShape = &shape.Shape{Type: shape.Text, Expression: true}
	programUse      = shape.Name(shape.Uses, ProgramName)
	actionName      = shape.Name(shape.Matches, ActionName)
	stateName       = shape.Name(shape.Names, StateName)
	boardName       = shape.Name(shape.Names, BoardName)
	argsShape       = &shape.Shape{Type: shape.Map, Elem: paramValueShape, Naming: shape.Naming{Role: shape.Names, Kind: ParamName}}
)

// ShapeOf describes a value that has its own decoder, as far as n shows what it is; see Shape.Ref.
// Where n has no known form yet, the fields are the keys that would give it one.
func (c *Catalog) ShapeOf(ref string, n *document.Node) *shape.Shape {
	switch ref {
	case "program":
		return FileShape(kindOf(n))
	case "program_or_id":
		return oneOf(programUse, FileShape(kindOf(n)))
	case "id":
		return programUse
	case "param":
		return ParamShape
	case "params":
		return argsShape
	case "state":
		return object(StateFields)
	case "transition":
		return object(TransitionFields)
	case "weighted", "scored":
		return object(OptionFields[ref])
	case "node":
		return c.nodeShapeOf(n)
	case "action":
		return c.actionShapeOf(n)
	case "condition":
		fields := formFields(n, len(c.Predicates), func(i int) []shape.Field { return c.Predicates[i].Fields })
		return oneOf(ExpressionShape, object(fields))
	case "subjects":
		if c.Loop != nil {
			return c.Loop.Fields()[1].Shape
		}
	}
	return &shape.Shape{}
}

func object(fields []shape.Field) *shape.Shape {
	return &shape.Shape{Type: shape.Object, Fields: fields}
}

func oneOf(options ...*shape.Shape) *shape.Shape {
	return &shape.Shape{Type: shape.OneOf, Options: options}
}

func (c *Catalog) nodeShapeOf(n *document.Node) *shape.Shape {
	if isBareAction(n) {
		return c.actionShapeOf(n)
	}
	if i := nodeFormOf(n); i >= 0 {
		return object(NodeForms[i].Fields)
	}
	forms := c.NodeForms()
	fields := formFields(n, len(forms), func(i int) []shape.Field { return forms[i].Fields })
	return object(slices.Concat(fields, c.actionShapeOf(n).Fields, []shape.Field{nameField, childField}))
}

func (c *Catalog) actionShapeOf(n *document.Node) *shape.Shape {
	action := c.Action(n.GetText("do"))
	if action == nil {
		action = &Action{}
	}
	fields := action.Fields()
	fields[0].Shape = actionName
	return object(fields)
}

// formFields gives the fields of the form that n has or, with none, the first field of each form.
func formFields(n *document.Node, count int, fields func(int) []shape.Field) []shape.Field {
	if i := formOf(n, count, fields); i >= 0 {
		return fields(i)
	}
	marks := make([]shape.Field, count)
	for i := range marks {
		marks[i] = fields(i)[0]
	}
	return marks
}
