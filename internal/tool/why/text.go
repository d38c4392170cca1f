package why

import (
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Text writes the explanation for a terminal.
func (e Explanation) Text() string {
	text := document.Printable(e.Headline) + "\n"
	for _, reason := range e.Reasons {
		text += "  " + document.Printable(reason.Text) + "\n"
	}
	return text
}

// Outline writes the program with each node's result, for a terminal. Unless
// whole, it leaves out what lies under a node that was not reached.
func (t *Tick) Outline(whole bool) string {
	var out strings.Builder
	var write func(n *program.Node, depth int)
	write = func(n *program.Node, depth int) {
		result := t.Result(n)
		status := result.Status
		if result.Halted {
			status = "halted"
		}
		text := n.Label()
		if n.Kind == program.Part || n.Kind == program.RoutineRoot && text == n.Name {
			text = n.Name
		} else if n.Name != "" {
			text = n.Name + " (" + text + ")"
		}
		tested := len(t.nodes[n.Index].tests.verdicts) > 0 // so its details spell the condition out
		if details := strings.Join(t.details(n), "; "); n.Kind == program.Cond && tested {
			text = details
		} else if details != "" {
			text += ": " + details
		}
		out.WriteString(status + strings.Repeat(" ", len("remembered ")-len(status)+2*depth) + document.Printable(text) + "\n")
		for _, child := range n.Shown() {
			idleTransition := child.Kind == program.Transition && !t.visited(child)
			if whole || t.visited(n) && !idleTransition || t.visited(child) || t.haltsWithin(child) {
				write(child, depth+1)
			}
		}
	}
	for _, root := range t.Program.Roots() {
		write(root, 0)
	}
	return out.String()
}

func (t *Tick) haltsWithin(n *program.Node) bool {
	for _, child := range n.Children {
		if t.haltsWithin(child) {
			return true
		}
	}
	return t.nodes[n.Index].halted
}
