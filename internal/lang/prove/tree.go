package prove

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// outcome is the facts with which a node may give each result.
type outcome struct{ success, failure, running facts }

// anyOutcome stands for a node with a fault, so that no more follow from it.
var anyOutcome = outcome{anything, anything, anything}

// walk follows every tick of n. It is given all the facts that n is ever ticked
// with, of which there are some.
func (v *prover) walk(n *program.Node, f facts) outcome {
	if v.visits != nil {
		return v.visit(n, f)
	}
	return v.follow(n, f)
}

// follow applies the rule of n's kind.
func (v *prover) follow(n *program.Node, f facts) outcome {
	switch n.Kind {
	case program.Broken:
		return anyOutcome
	case program.Cond:
		yes, no := v.split(v.tests[n.Index], f)
		return outcome{success: yes, failure: no}
	case program.Act:
		return acted(n.Action.Action)
	case program.Wait:
		return outcome{success: f, running: f}
	case program.Set, program.Unset:
		return outcome{success: v.stored(n, f)}
	case program.Selector:
		return v.selector(n, f)
	case program.Sequence:
		return v.sequence(n, f)
	case program.Parallel:
		return v.parallel(n, f)
	case program.Random, program.Utility:
		return v.choice(n, f)
	}
	out := v.walk(n.Children[0], f)
	switch n.Kind {
	case program.Inverter:
		out.success, out.failure = out.failure, out.success
	case program.Succeeder:
		out.success, out.failure = v.either(out.success, out.failure), nil
	case program.Repeat:
		out.running = v.either(out.running, out.success)
	case program.Cooldown, program.Timeout:
		out.failure = v.either(out.failure, f)
	}
	return out
}

// acted forgets everything: the action may change it, as may one that it halts.
func acted(action *program.Action) outcome {
	out := anyOutcome
	if action.Kind == program.Durative {
		out.success = nil
	}
	if action.NeverFails {
		out.failure = nil
	}
	return out
}

// cutOff notes that no tick gets to the i-th child of n, which is not the first.
// Those before it have the outcome soFar.
func (v *prover) cutOff(n *program.Node, i int, soFar outcome) outcome {
	if v.visits != nil {
		return soFar
	}
	v.findings = append(v.findings, Finding{Kind: Dead, Node: n.Children[i], By: n.Children[i-1 : i]})
	return anyOutcome
}

func (v *prover) selector(n *program.Node, f facts) outcome {
	out := outcome{failure: f}
	for i, child := range n.Children {
		if out.failure.impossible() {
			return v.cutOff(n, i, out)
		}
		got := v.walk(child, out.failure)
		out = outcome{v.either(out.success, got.success), got.failure, v.either(out.running, got.running)}
	}
	return out
}

func (v *prover) sequence(n *program.Node, f facts) outcome {
	out := outcome{success: f}
	for i, child := range n.Children {
		if out.success.impossible() {
			return v.cutOff(n, i, out)
		}
		got := v.remembered(child, out.success)
		out = outcome{got.success, v.either(out.failure, got.failure), v.either(out.running, got.running)}
	}
	return out
}

// remembered is walk for a child that its parent may pass over, because it
// succeeded in an earlier tick and under other facts.
func (v *prover) remembered(child *program.Node, f facts) outcome {
	out := v.walk(child, f)
	if child.Parent.Memory && !out.success.impossible() && !child.OnlyConditions() {
		out.success = v.either(out.success, f)
	}
	return out
}

func (v *prover) parallel(n *program.Node, f facts) outcome {
	var successes, failures int64 // at most
	for _, child := range n.Children {
		got := v.remembered(child, f)
		if !got.success.impossible() {
			successes++
		}
		if !got.failure.impossible() {
			failures++
		}
		if writes(child) {
			f = anything
		}
	}
	out := outcome{running: f}
	if successes >= n.Count() {
		out.success = f
	}
	if failures > int64(len(n.Children))-n.Count() {
		out.failure = f
	}
	return out
}

// choice takes a random or a utility selector, where any child may come after
// any other has failed.
func (v *prover) choice(n *program.Node, f facts) outcome {
	if writes(n) {
		f = anything
	}
	out := outcome{failure: f}
	for _, child := range n.Children {
		weight := child.Score
		fixed := weight.Op == program.OpConst && !v.hasParam(weight)
		got := anyOutcome
		if n.Kind == program.Random && fixed && weight.Value.Number <= 0 {
			v.findings = append(v.findings, Finding{Kind: Dead, Node: child})
		} else {
			got = v.walk(child, f)
		}
		out.success, out.running = v.either(out.success, got.success), v.either(out.running, got.running)
		if got.failure.impossible() && (n.Kind == program.Utility || fixed) {
			out.failure = nil
		}
	}
	return out
}

// writes reports whether a tick of n may change a fact or the blackboard.
func writes(n *program.Node) bool {
	return n.Kind == program.Act || n.Kind == program.Set || n.Kind == program.Unset || n.Kind == program.Broken ||
		slices.ContainsFunc(n.Children, writes)
}
