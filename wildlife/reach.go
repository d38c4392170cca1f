package wildlife

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// switchedOff returns the nodes that params keep from ever being ticked, as when
// a shared program guards flocking with a boolean that a species leaves false.
func switchedOff(p *program.Program) map[*program.Node]bool {
	off := map[*program.Node]bool{}
	for _, state := range p.States {
		off[state] = state != p.Initial
	}
	for _, t := range p.Transitions {
		if !isAlways(t.Cond, false) {
			off[t.To] = false
		}
	}
	for _, n := range p.Nodes { // parents come first
		blocked := off[n]
		for _, child := range n.Children {
			off[child] = off[child] || blocked
			blocked = blocked || n.Kind == program.Sequence && alwaysFails(child)
		}
	}
	return off
}

func alwaysFails(n *program.Node) bool {
	switch n.Kind {
	case program.Cond:
		return isAlways(n.Cond, false)
	case program.Sequence, program.Repeat, program.Cooldown, program.Timeout, program.Subtree:
		return slices.ContainsFunc(n.Children, alwaysFails)
	}
	return false
}

// isAlways reports whether a constant decides that a condition has a value.
func isAlways(e *program.Expr, value bool) bool {
	switch {
	case e.Op == program.OpConst:
		return e.Value.Bool == value
	case e.Op == program.OpNot:
		return isAlways(e.Args[0], !value)
	case e.Op == program.OpAll && !value, e.Op == program.OpAny && value:
		return slices.ContainsFunc(e.Args, func(arg *program.Expr) bool { return isAlways(arg, value) })
	}
	return false
}
