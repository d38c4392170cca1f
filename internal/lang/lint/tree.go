package lint

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

func isDurative(n *program.Node) bool {
	n = n.Inlined()
	return n.Kind == program.Act && n.Action.Kind == program.Durative
}

// isTried reports whether a selector gets to its child before it gives up.
func isTried(child *program.Node) bool {
	return child.Parent.Kind != program.Random || child.Score.Op == program.OpConst && child.Score.Value.Number > 0
}

// fallbackIn returns the action that keeps n from failing whatever the facts: n
// itself if it is durative and cannot fail, or such a child of any selector.
func fallbackIn(n *program.Node) *program.Node {
	n = n.Inlined()
	if isDurative(n) && n.Action.NeverFails {
		return n
	}
	if n.IsSelector() {
		for _, child := range n.Children {
			if fallback := fallbackIn(child); fallback != nil && isTried(child) {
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
			if n.IsSequence() && isDurative(child) {
				report.Warn(child.Pos, "BtDurativeNotLast", "%s never succeeds, so the rest of this sequence never runs", child.Inlined().Action.Name).
					Hint("make it the last child").Dead = fromHereOn(n.Children[i+1])
				break
			}
			if n.Kind == program.Selector && fallbackIn(child) != nil {
				report.Warn(n.Children[i+1].Pos, "BtUnreachableAfterDurative", "this is never reached: %s, before it, never fails", fallbackIn(child).Action.Name).
					Hint("move the fallback to the end, or give it a condition").Dead = fromHereOn(n.Children[i+1])
				break
			}
		}
	}
}

// fromHereOn is the place of a node and of the siblings after it.
func fromHereOn(n *program.Node) document.Pos {
	last := n.Parent.Children[len(n.Parent.Children)-1]
	if !n.Parent.Pos.Contains(n.Pos) { // an alias has the place of its anchor, where the node may well run
		return document.Pos{}
	}
	return n.Pos.Through(last.Pos)
}

// followsDurative reports whether checkDuratives has told why n is never reached.
func followsDurative(n *program.Node, before []*program.Node) bool {
	return slices.ContainsFunc(before, func(sibling *program.Node) bool {
		return n.Parent.IsSequence() && isDurative(sibling) || n.Parent.Kind == program.Selector && fallbackIn(sibling) != nil
	})
}

func lacksFallback(p *program.Program) bool {
	root := p.Root.Inlined()
	return root.IsSelector() && fallbackIn(root) == nil && !mayFallBack(root)
}

func warnOfNoFallback(p *program.Program, report *document.Report) {
	root := p.Root.Inlined()
	f := report.Warn(p.Root.Pos, "BtMissingFallback", "every branch of the root selector can fail, which leaves the agent with nothing to do")
	if fallback := p.Catalog.Fallback(); fallback != nil {
		advice := "end it with a fallback"
		if root.Kind != program.Selector {
			advice = "give it a child that is a fallback"
		}
		f.Hint("%s, such as {act: {do: %s}}", advice, fallback.Name)
	}
}

// mayFallBack reports whether n ends in something that excuses a missing fallback:
// a fallback that is drawn only sometimes, a call that cannot fail, a wait, or a node with an error.
func mayFallBack(n *program.Node) bool {
	n = n.Inlined()
	switch n.Kind {
	case program.Selector:
		return len(n.Children) > 0 && mayFallBack(n.Children[len(n.Children)-1])
	case program.Random, program.Utility:
		return slices.ContainsFunc(n.Children, func(child *program.Node) bool {
			return (isTried(child) || child.Score.Op != program.OpConst) && mayFallBack(child)
		})
	case program.Broken, program.Wait:
		return true
	default:
		return fallbackIn(n) != nil || isDurative(n) && n.Action.CannotFail != nil && n.Action.CannotFail(n.Action)
	}
}
