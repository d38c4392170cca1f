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

// NodeForms describes every node that a tree can hold, for the decoder, the schema and the reference.
var NodeForms = nodeForms()

func nodeForms() []NodeForm {
	name := shape.Field{Name: "name", Doc: "A name for people. It also helps the node keep its state when the file is reloaded.", Shape: textShape}
	var forms []NodeForm
	for _, traits := range kinds {
		if traits.value == nil {
			continue
		}
		key := shape.Field{Name: string(traits.Kind), Doc: traits.doc, Required: true, Shape: traits.value}
		if traits.value == durationShape {
			key.Unit = "s"
		}
		forms = append(forms, NodeForm{slices.Concat([]shape.Field{key}, traits.fields, []shape.Field{name})})
	}
	return forms
}

// nodeFormOf returns the index in NodeForms of the form that n is written in, or -1.
func nodeFormOf(n *document.Node) int {
	return formOf(n, len(NodeForms), func(i int) []shape.Field { return NodeForms[i].Fields })
}
