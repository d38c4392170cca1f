package program

import (
	"cmp"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// Label says what the node is, on one line and without its name: for traces,
// outlines and diagrams. Its wording is free to change, since no save depends on it.
func (n *Node) Label() string {
	text := string(n.Kind)
	switch n.Kind {
	case Cond:
		return n.Cond.String()
	case Act:
		return n.Action.String()
	case For:
		return text + " " + n.Action.argText(0)
	case RoutineRoot:
		return cmp.Or(n.Summary, text)
	case Subtree:
		var args []string
		for _, m := range n.Doc.Get("args").Entries() {
			args = append(args, m.Key+": "+m.Value.String())
		}
		return text + " " + withArgs(n.Target.ID, args)
	case Set:
		return text + " bb." + n.BoardKey + " = " + n.Value.String()
	case Unset:
		return text + " bb." + n.BoardKey
	case Transition:
		return n.Route() + " " + n.Trigger()
	default:
		if key := n.Traits().AmountKey; key != "" && n.Amount != nil {
			text += " " + key
		}
	}
	switch {
	case n.UpTo != nil:
		text += " [" + n.Amount.String() + ", " + n.UpTo.String() + "]"
	case n.Amount != nil:
		text += " " + n.Amount.String()
	case n.Forever:
		text += " forever"
	case n.NoRepeat:
		text += " with no_repeat"
	}
	if n.Memory {
		text += " with memory"
	}
	return text
}

// Route names a transition by its ends: "Graze -> Flee".
func (n *Node) Route() string { return n.Doc.GetText("from") + " -> " + n.Doc.GetText("to") }

// Trigger says on what a transition fires: "after failure when is_day".
func (n *Node) Trigger() string {
	switch {
	case n.After == "":
		return "when " + n.Cond.String()
	case !isGiven(n.Doc.Get("when")):
		return "after " + n.After
	}
	return "after " + n.After + " when " + n.Cond.String()
}

// String writes the call as name(argument: value, ...).
func (c *Call) String() string {
	var args []string
	for i, e := range c.Given {
		if e != nil {
			args = append(args, c.Args[i].Name+": "+c.argText(i))
		}
	}
	return withArgs(c.Name, args)
}

// argText writes an argument. A structured one is a text only to the engine, so it has no quotes.
func (c *Call) argText(i int) string {
	e := c.Given[i]
	if e == nil {
		return "?"
	}
	if doc := c.Doc(c.Args[i].Name); c.Args[i].Shape != nil && e.Label == "" && doc != nil && doc.Kind != document.String {
		return e.Value.Text
	}
	return e.String()
}

func withArgs(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}
