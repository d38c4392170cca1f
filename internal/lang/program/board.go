package program

import (
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// store reads a node that sets or unsets a key of the blackboard.
func (r *resolver) store(n *Node, key, checked *document.Node) {
	n.BoardKey = key.Text
	if bare, prefixed := boardKey(key.Text); prefixed || key.Text == "" {
		r.report.Error(key.Pos, "WrongType", "%.60q is not a key of the blackboard", key.Text).Hint("write the key alone, such as %.60q", bare)
	}
	if n.Kind == Unset {
		return
	}
	n.Value = &Expr{}
	switch value, expr := checked.Get("value"), checked.Get("expr"); {
	case value != nil && expr != nil:
		r.report.Error(expr.Pos, "WrongType", "set has both a value and an expr").Hint("keep one")
	case value != nil:
		n.Value = r.constant(value)
		if strings.HasPrefix(value.Text, "bb.") || strings.HasPrefix(value.Text, "self.") || strings.HasPrefix(value.Text, "subject.") {
			r.report.Warn(value.Pos, "ExpressionAsText", "a value is stored as it stands, so this is the text %.60q", value.Text).Hint("to work it out, write expr in place of value")
		}
	case expr != nil:
		n.Value = r.expression(expr, None)
	case !hasStrayKey(n.Doc, checked):
		r.report.Error(n.Pos, "MissingField", "set has nothing to store").Hint("add a value or an expr, or use unset")
	}
}
