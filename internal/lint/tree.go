package lint

import (
	"slices"

	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/program"
)

// inlined looks through subtree nodes.
func inlined(n *program.Node) *program.Node {
	for n.Kind == program.Subtree {
		n = n.Children[0]
	}
	return n
}

func isDurative(n *program.Node) bool {
	n = inlined(n)
	return n.Kind == program.Act && n.Action.Kind == program.Durative
}

// fallbackIn returns the action that keeps n running whatever the facts: n
// itself if it is durative and cannot fail, or such a child of a selector.
func fallbackIn(n *program.Node) *program.Node {
	n = inlined(n)
	if isDurative(n) && n.Action.NeverFails {
		return n
	}
	if n.Kind == program.Selector {
		for _, child := range n.Children {
			if fallback := fallbackIn(child); fallback != nil {
				return fallback
			}
		}
	}
	return nil
}

// checkDuratives finds children that stand after an action that never lets go.
func checkDuratives(p *program.Program, report *document.Report) {
	for _, n := range p.Nodes {
		for i := 0; i+1 < len(n.Children); i++ {
			child := n.Children[i]
			if n.Kind == program.Sequence && isDurative(child) {
				report.Warn(child.Pos, "BtDurativeNotLast", "%s never succeeds, so the rest of this sequence never runs", inlined(child).Action.Name).
					Hint("make it the last child")
				break
			}
			if n.Kind == program.Selector && fallbackIn(child) != nil {
				report.Warn(n.Children[i+1].Pos, "BtUnreachableAfterDurative", "this is never reached: %s, before it, never fails", fallbackIn(child).Action.Name).
					Hint("move the fallback to the end, or give it a condition")
				break
			}
		}
	}
}

func checkFallback(p *program.Program, report *document.Report) {
	root := inlined(p.Root)
	if root.Kind != program.Selector || fallbackIn(root) != nil || endsBroken(root) {
		return
	}
	f := report.Warn(p.Root.Pos, "BtMissingFallback", "every branch of the root selector can fail, which leaves the agent with nothing to do")
	if i := slices.IndexFunc(p.Catalog.Actions, func(a *program.Action) bool { return a.Kind == program.Durative && a.NeverFails }); i >= 0 {
		f.Hint("end it with a fallback, such as {act: {do: %s}}", p.Catalog.Actions[i].Name)
	}
}

// endsBroken reports whether the place of the fallback holds a fault.
func endsBroken(n *program.Node) bool {
	for n.Kind == program.Selector && len(n.Children) > 0 {
		n = inlined(n.Children[len(n.Children)-1])
	}
	return n.Kind == program.Broken
}
