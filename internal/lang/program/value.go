package program

import (
	"strconv"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Type is the type of a sensor, an argument or an expression.
type Type uint8

// The types.
const (
	None Type = iota
	Number
	Bool
	Text
)

// String names the type as a message would.
func (t Type) String() string { return t.Shape().String() }

// Shape describes how a value of the type is written in a file.
func (t Type) Shape() *shape.Shape {
	return &shape.Shape{Type: [...]shape.Type{shape.Any, shape.Number, shape.Bool, shape.Text}[t]}
}

// Value is a number, a boolean or a text, held without allocation.
type Value struct {
	Type   Type
	Bool   bool
	Number float64
	Text   string
}

// ValueOf reads a scalar node. Any other gives a Value of type None.
func ValueOf(n *document.Node) Value {
	switch {
	case n.Is(document.Number):
		return Value{Type: Number, Number: n.Number}
	case n.Is(document.Bool):
		return Value{Type: Bool, Bool: n.Bool}
	case n.Is(document.String):
		return Value{Type: Text, Text: n.Text}
	}
	return Value{}
}

// ValueOfGo reads a Go number, boolean or string. Any other value gives a
// Value of type None.
func ValueOfGo(value any) Value {
	if x, ok := value.(float64); ok { // which may be NaN, as nothing in a document is
		return Value{Type: Number, Number: x}
	}
	return ValueOf(document.FromValue(value, document.Pos{}))
}

// Go returns the value as a float64, a bool, a string or nil.
func (v Value) Go() any {
	return [...]any{nil, v.Number, v.Bool, v.Text}[v.Type]
}

// String writes the value as an expression would.
func (v Value) String() string {
	switch v.Type {
	case Number:
		return document.FormatNumber(v.Number)
	case Bool:
		return strconv.FormatBool(v.Bool)
	case Text:
		return "'" + v.Text + "'"
	default:
		return "unset"
	}
}
