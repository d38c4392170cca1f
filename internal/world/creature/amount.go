package creature

import (
	"math"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Amount is a number, [low, high] or an expression. It is read afresh each time that it is needed.
type Amount struct {
	Low, High float64
	Expr      *document.Node // nil unless it is an expression
	Node      *document.Node // as written; nil if it is left out
}

// Shape makes it a shape.Custom, with Set.
func (*Amount) Shape(bounds *shape.Range) *shape.Shape {
	number := &shape.Shape{Type: shape.Number, Range: bounds}
	return &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{number, {Type: shape.List, Elem: number, Length: 2}, {Type: shape.Text, Expression: true}}}
}

// Set takes a value that fits the shape.
func (a *Amount) Set(n *document.Node) {
	*a = Amount{Node: n, Low: n.Number, High: n.Number}
	if n.Is(document.String) {
		a.Expr = n
	} else if n.Is(document.List) {
		a.Low, a.High = n.Items[0].Number, n.Items[1].Number
	}
}

// Positive reports whether it can be above 0.
func (a Amount) Positive() bool { return a.High > 0 || a.Expr != nil }

// Mean is the middle of its range, and 0 for an expression.
func (a Amount) Mean() float64 { return (a.Low + a.High) / 2 }

// Roll turns a draw from [0, 1) into an amount from [low, high]: a whole number, if both ends are.
func Roll(low, high, draw float64) float64 {
	if low == math.Trunc(low) && high == math.Trunc(high) {
		return low + math.Floor(draw*(high-low+1))
	}
	return low + draw*(high-low)
}
