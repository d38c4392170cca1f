package prove

import (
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
		return afterAction(n.Action.Action)
	case program.Wait:
		return outcome{success: f, running: f}
	case program.Set, program.Unset:
		return outcome{success: v.stored(n, f)}
	case program.Selector:
		return v.selector(n, f)
	case program.Sequence, program.Steps:
		return v.sequence(n, f)
	case program.For:
		return v.loop(n)
	case program.Parallel:
		return v.parallel(n, f)
	case program.Random, program.Utility:
		return v.choice(n, f)
	case program.Subtree, program.Part:
		return v.walk(n.Children[0], f)
	case program.Inverter:
		got := v.walk(n.Children[0], f)
		return outcome{success: got.failure, failure: got.success, running: got.running}
	case program.Succeeder:
		got := v.walk(n.Children[0], f)
		return outcome{success: v.either(got.success, got.failure), running: got.running}
	case program.Repeat:
		got := v.walk(n.Children[0], f)
		got.running = v.either(got.running, got.success)
		if n.Forever {
			got.success = nil
		}
		return got
	case program.Cooldown, program.Timeout:
		got := v.walk(n.Children[0], f)
		got.failure = v.either(got.failure, f)
		return got
	case program.Machine, program.State, program.Transition, program.RoutineRoot: // never part of a tree
	}
	panic(n.Kind.Unhandled("the prover"))
}

// afterAction forgets everything: the action may change it, as may one that it halts.
func afterAction(action *program.Action) outcome {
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

// loop knows nothing on the way in or out, since sensors change with the subject.
// It fails if there is nobody.
func (v *prover) loop(n *program.Node) outcome {
	got, out := v.sequence(n, anything), anyOutcome
	if got.success.impossible() {
		out.success = nil
	}
	if got.running.impossible() {
		out.running = nil
	}
	return out
}

// remembered is walk for a child that its parent may pass over, because it
// succeeded in an earlier tick and under other facts.
func (v *prover) remembered(child *program.Node, f facts) outcome {
	out := v.walk(child, f)
	if !out.success.impossible() && child.IsRemembered() {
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
		if child.Writes() {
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
	if n.Writes() {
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
