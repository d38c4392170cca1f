package program

import (
	"math"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// numberOrExpression is a number, or an expression that gives one.
func numberOrExpression(lowest float64) *shape.Shape {
	number := &shape.Shape{Type: shape.Number}
	if !math.IsInf(lowest, -1) {
		number.Range = shape.AtLeast(lowest)
	}
	return &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{number, ExpressionShape}}
}

// OptionFields describes a child of a random selector, and of a utility
// selector, under the names by which their lists refer to them.
var OptionFields = map[string][]shape.Field{
	"weighted": {
		{Name: "weight", Doc: "How often it is drawn, beside the others: a number or an expression. The default is 1.", Shape: numberOrExpression(0)},
		childField,
	},
	"scored": {
		{Name: "score", Doc: "How good a choice it is now: a number or an expression.", Required: true, Shape: numberOrExpression(math.Inf(-1))},
		childField,
	},
}

func optionsShape(ref string) *shape.Shape {
	return &shape.Shape{Type: shape.List, Elem: &shape.Shape{Ref: ref}}
}

// options reads the children of a random or a utility selector.
func (r *resolver) options(n *Node, list *document.Node, fields []shape.Field) {
	key := fields[0].Name
	for _, doc := range list.Items {
		if doc.Kind == document.Object && doc.Get(childField.Name) == nil && (nodeFormOf(doc) >= 0 || isBareAction(doc)) {
			r.report.Error(doc.Pos, "WrongType", "a node stands here without its %s", key).Hint("wrap it: {%s: 1, child: ...}", key)
			r.add(Broken, doc, n).Score = &Expr{}
			continue
		}
		checked, _ := r.checkFields(doc, fields, "the choice")
		score, _ := r.argument(checked.Get(key), Number)
		if score == nil {
			score = &Expr{}
			if !fields[0].Required && !isGiven(doc.Get(key)) {
				score = &Expr{Op: OpConst, Type: Number, Value: ValueOfGo(1), Pos: doc.Pos}
			}
		}
		r.node(checked.Get(childField.Name), n).Score = score
	}
}
