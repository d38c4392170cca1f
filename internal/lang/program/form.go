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
	nodeShape   = &shape.Shape{Ref: "node"}
	nodesShape  = &shape.Shape{Type: shape.List, Elem: nodeShape}
	actionShape = &shape.Shape{Ref: "action"}
	roundsShape = &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{countShape("RepeatInvalid"), {Type: shape.Text, Enum: []string{"forever"}}}}
	marginShape = &shape.Shape{Type: shape.Number, Range: shape.AtLeast(0)}
	nameField   = shape.Field{Name: "name", Doc: "A name for people. It also helps the node keep its state when the file is reloaded.", Shape: textShape}
	childField  = shape.Field{Name: "child", Doc: "The node that it applies to.", Required: true, Shape: nodeShape}
	memoryField = shape.Field{Name: "memory", Doc: "Within one run, skip children that have succeeded, unless they hold only conditions.", Shape: Bool.Shape()}
)

func countShape(code string) *shape.Shape {
	return &shape.Shape{Type: shape.Integer, Range: &shape.Range{Min: 1, Max: math.Inf(1), Code: code}}
}

// NodeForms describes every node that a tree can hold, for the decoder, the schema and the reference.
var NodeForms = nodeForms()

func nodeForms() []NodeForm {
	var forms []NodeForm
	for _, traits := range kinds {
		if traits.value == nil {
			continue
		}
		key := shape.Field{Name: string(traits.Kind), Doc: traits.doc, Required: true, Shape: traits.value}
		if traits.value == timeShape {
			key.Unit = "s"
			key.Doc += " The time is a number, [low, high] or an expression, read when the run starts."
		}
		forms = append(forms, NodeForm{slices.Concat([]shape.Field{key}, traits.fields, []shape.Field{nameField})})
	}
	return forms
}

// nodeFormOf returns the index in NodeForms of the form that n is written in, or -1.
func nodeFormOf(n *document.Node) int {
	i := formOf(n, len(NodeForms), func(i int) []shape.Field { return NodeForms[i].Fields })
	if i >= 0 && NodeForms[i].Kind() == Steps && n.Get(string(For)) != nil { // whichever key comes first
		return slices.IndexFunc(NodeForms, func(f NodeForm) bool { return f.Kind() == For })
	}
	return i
}

// isBareAction reports whether a node is written as {do: NAME, ...}, without act.
func isBareAction(n *document.Node) bool { return n.Get("do") != nil }

// NodeForms lists the forms that the vocabulary's programs can use.
func (c *Catalog) NodeForms() []NodeForm {
	return slices.DeleteFunc(slices.Clone(NodeForms), func(f NodeForm) bool { return f.Kind() == For && c.Loop == nil })
}
