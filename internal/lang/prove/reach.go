package prove

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// Reach is what a tuned program can really do. It goes by what conditions mean, so
// all of these switch off what they guard when the param is false or 0:
//
//	self.on    self.on == true    self.range > 0    {chance: "${odds}"}    a weight of "${odds}"
//
// So does a guard that contradicts an earlier one, a sibling that never lets a tick
// past, a score that never wins, and a state that no transition can enter. Where the
// prover cannot tell, it takes the part to be reached. The blackboard may hold
// anything, since a host may write to it.
//
// Only Ticks knows of routines. All else is about the main tree.
type Reach struct {
	// Actions are the calls that some tick can run, in the order of the program's nodes.
	Actions []*program.Call
	// Readings are the uses of sensors that can make a difference, in the same order.
	// A test whose answer is settled, or that guards only what is switched off, makes none.
	Readings []Reading

	visits []visit
}

// Ticks reports whether some tick can get to a node of the program.
func (r *Reach) Ticks(n *program.Node) bool { return r.visits[n.Index].reached }

// Runs reports whether some tick can run any of the named actions.
func (r *Reach) Runs(actions ...string) bool {
	return slices.ContainsFunc(r.Actions, func(call *program.Call) bool { return slices.Contains(actions, call.Name) })
}

// Reads reports whether any of the named sensors can make a difference.
func (r *Reach) Reads(sensors ...string) bool {
	return slices.ContainsFunc(r.Readings, func(read Reading) bool { return slices.Contains(sensors, read.Sensor.Name) })
}

// visit is what has been learnt of one node.
type visit struct {
	reached         bool
	succeeds, fails bool // it can
	lasts           bool // it, or a node below it, can act, write or keep running
	readings        []Reading
}

// stepsPerNode is what each node may spend once the budget has gone. It is enough
// to see through a switch, however hard the nodes before it were.
const stepsPerNode = 2_000

// Reachable works out what p can do with the params that it has. A broken part may
// give any result. It takes about as long as linting p, so call it once for each tuning.
func Reachable(p *program.Program) *Reach { return reach(p, false) }

// ReachableActions is Reachable without the Readings, which take half of its time.
func ReachableActions(p *program.Program) *Reach { return reach(p, true) }

func reach(p *program.Program, skipsReadings bool) *Reach {
	v := &prover{
		skipsReadings: skipsReadings,
		Program:       p, params: params{literal: true}, terms: map[termKey]*term{}, texts: map[string]float64{"": 0},
		tests: make([]*test, len(p.Nodes)), left: budget, visits: make([]visit, len(p.Nodes)),
	}
	if p.Root.Kind == program.Machine {
		v.visitMachine()
	} else {
		v.walk(p.Root, anything)
	}
	v.routines()
	for _, routine := range p.Routines {
		v.visits[routine.Index].reached = true
	}
	r := &Reach{visits: v.visits}
	for _, n := range p.MainNodes() {
		if n.Kind == program.Act && r.Ticks(n) {
			r.Actions = append(r.Actions, p.CallOf(n))
		}
		r.Readings = append(r.Readings, v.visits[n.Index].readings...)
	}
	return r
}

// visit is walk for Reachable.
func (v *prover) visit(n *program.Node, f facts) (out outcome) {
	f = v.arrive(n, f)
	if n.Kind == program.Random || n.Kind == program.Utility {
		out = v.visitChoice(n)
	} else {
		out = v.follow(n, f)
	}
	seen := &v.visits[n.Index]
	seen.succeeds, seen.fails = !out.success.impossible(), !out.failure.impossible()
	isLeaf := len(n.Children) == 0
	seen.lasts = isLeaf && n.Kind != program.Cond || !out.running.impossible() ||
		slices.ContainsFunc(n.Children, func(child *program.Node) bool { return v.visits[child.Index].lasts })
	v.dropIdleTests(n)
	return out
}

// arrive notes that n is reached with some facts, and what it reads. It returns the
// facts to go on with, which are none once they cost too much.
func (v *prover) arrive(n *program.Node, f facts) facts {
	if v.left < stepsPerNode {
		v.left, f = stepsPerNode, anything
	}
	seen := &v.visits[n.Index]
	if seen.reached && len(seen.readings) == countReads(n) { // a transition from "*" is met in every state
		return f
	}
	seen.reached = true
	v.tests[n.Index] = unknown
	if n.Cond != nil && !n.Cond.Has(program.OpBroken) {
		v.tests[n.Index] = v.condition(v.CondOf(n))
	}
	if v.skipsReadings {
		return f
	}
	left := v.left
	for _, e := range v.ExprsOf(n) {
		known := anything // a score is read before the tick gets here
		if e == v.CondOf(n) {
			known = f
		}
		if !e.Has(program.OpBroken) {
			seen.readings = v.addReadings(seen.readings, e, known)
		}
	}
	v.left = max(v.left, min(left, stepsPerNode))
	return f
}

// countReads is the most readings that a node can have.
func countReads(n *program.Node) (count int) {
	for _, whole := range n.Exprs() {
		for e := range whole.All() {
			if e.Op == program.OpRead {
				count++
			}
		}
	}
	return count
}

// dropIdleTests forgets the readings within n that cannot change what n does. In the
// sequence [threat_m > 100, self.roams, wander] with roams off, that is threat_m.
func (v *prover) dropIdleTests(n *program.Node) {
	seen := v.visits[n.Index]
	idle := !seen.lasts && seen.succeeds != seen.fails
	stopsShort := n.IsSequence() && !seen.succeeds || n.Kind == program.Selector && !seen.fails
	if !idle && !stopsShort {
		return
	}
	for _, child := range slices.Backward(n.Children) {
		if v.visits[child.Index].lasts {
			return
		}
		v.dropReadings(child)
	}
}

func (v *prover) dropReadings(n *program.Node) {
	v.visits[n.Index].readings = nil
	for _, child := range n.Children {
		v.dropReadings(child)
	}
}

// visitChoice takes a random or a utility selector. It passes over a child whose
// weight is never above 0, or whose score never beats that of one that cannot fail.
func (v *prover) visitChoice(n *program.Node) outcome {
	type option struct {
		node        *program.Node
		least, most float64 // of its score, with NaN as the lowest
	}
	options := make([]option, len(n.Children))
	for i, child := range n.Children {
		options[i] = option{child, -inf, inf}
		if child.Score != nil && !child.Score.Has(program.OpBroken) {
			least, most, isNumber := v.term(child.Score).values.ends()
			if !isNumber {
				least = -inf
			}
			options[i] = option{child, least, most}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.most, a.most) })
	out := outcome{failure: anything}
	var sure *option // the best of those that cannot fail
	for _, o := range options {
		beaten := sure != nil && (o.most < sure.least || o.most == sure.least && o.node.Index > sure.node.Index)
		if n.Kind == program.Random && o.most <= 0 || n.Kind == program.Utility && beaten {
			continue
		}
		got := v.walk(o.node, anything)
		out.success, out.running = v.either(out.success, got.success), v.either(out.running, got.running)
		if !got.failure.impossible() || n.Kind == program.Random && o.least <= 0 {
			continue
		}
		out.failure = nil
		if sure == nil || o.least > sure.least {
			sure = &o
		}
	}
	return out
}

// visitMachine follows the transitions that can fire, starting in the initial state.
func (v *prover) visitMachine() {
	exits := v.Exits()
	v.visits[v.Root.Index].reached = true
	var enter func(state *program.Node, runsBody bool)
	// leave looks at one kind of a state's exits, and reports whether all may be passed.
	leave := func(state *program.Node, after string) bool {
		f := anything
		for _, t := range exits[state] {
			if t.After != after || f.impossible() {
				continue
			}
			f = v.arrive(t, f)
			var fires facts
			fires, f = v.split(v.tests[t.Index], f)
			if !fires.impossible() && t.To != nil {
				enter(t.To, true)
			}
		}
		return !f.impossible()
	}
	enter = func(state *program.Node, runsBody bool) {
		if !v.visits[state.Index].reached {
			v.visits[state.Index].reached = true
			stays := leave(state, "")
			runsBody = runsBody || stays || state.Amount != nil // a dwell time holds exits back
		}
		body := state.Children[0]
		if !runsBody || v.visits[body.Index].reached {
			return
		}
		got := v.walk(body, anything)
		if !got.success.impossible() {
			leave(state, "success")
		}
		if !got.failure.impossible() {
			leave(state, "failure")
		}
	}
	if v.Initial != nil {
		enter(v.Initial, false)
	}
}
