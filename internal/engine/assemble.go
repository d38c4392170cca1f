package engine

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// next is where to go for each result of a node.
type next struct{ yes, no, run *step }

// assembler turns nodes into steps.
type assembler struct {
	*layout
	graph
	traced bool // tell the trace of every node, and leave nothing out
}

func assemble(l *layout, traced bool) graph {
	a := &assembler{layout: l, traced: traced}
	end := func(status Status) *step { return a.add(step{op: opEnd, status: status}) }
	a.entry = a.node(l.program.Root, next{end(Success), end(Failure), end(Running)})
	return a.graph
}

func (a *assembler) add(s step) *step {
	a.steps = append(a.steps, &s)
	return &s
}

// then makes a step with one way on.
func (a *assembler) then(op op, n *program.Node, then *step) *step {
	return a.add(step{op: op, node: n, yes: then})
}

func (a *assembler) event(kind EventKind, n *program.Node, status Status, then *step) *step {
	if !a.traced {
		return then
	}
	return a.add(step{op: opEvent, event: kind, node: n, status: status, yes: then})
}

// ending reports the node's result on the way to each exit.
func (a *assembler) ending(n *program.Node, to next) next {
	return next{a.event(Ticked, n, Success, to.yes), a.event(Ticked, n, Failure, to.no), a.event(Ticked, n, Running, to.run)}
}

// node returns the first step of n.
func (a *assembler) node(n *program.Node, to next) *step {
	to = a.ending(n, to)
	if a.slots[n.Index].bit != none && n.Kind != program.Act {
		to.run = a.then(opKeep, n, to.run)
	}
	return a.event(Visited, n, Running, a.body(n, to))
}

func (a *assembler) body(n *program.Node, to next) *step {
	switch n.Kind {
	case program.Selector:
		for _, child := range slices.Backward(n.Children) {
			to.no = a.node(child, to)
		}
		return to.no
	case program.Sequence:
		return a.sequence(n, to)
	case program.Parallel:
		return a.parallel(n, to)
	case program.Inverter:
		return a.node(n.Children[0], next{to.no, to.yes, to.run})
	case program.Succeeder:
		return a.node(n.Children[0], next{to.yes, to.yes, to.run})
	case program.Repeat:
		to.yes = a.add(step{op: opCount, node: n, yes: to.yes, run: to.run})
		return a.then(opBegin, n, a.node(n.Children[0], to))
	case program.Cooldown:
		return a.add(step{op: opCooldown, node: n, yes: a.node(n.Children[0], to), no: to.no})
	case program.Timeout:
		return a.add(step{op: opTimeout, node: n, yes: a.node(n.Children[0], to), no: to.no})
	case program.Random, program.Utility:
		return a.chooser(n, to)
	case program.Wait:
		return a.add(step{op: opWait, node: n, yes: to.yes, run: to.run})
	case program.Set, program.Unset:
		return a.then(opStore, n, to.yes)
	case program.Cond:
		return a.condition(n, to.yes, to.no)
	case program.Act:
		return a.action(n, to)
	case program.Machine:
		return a.machine(n, to)
	default: // a subtree
		return a.node(n.Children[0], to)
	}
}

func (a *assembler) action(n *program.Node, to next) *step {
	s := step{op: opAct, node: n, yes: to.yes, no: to.no, run: to.run}
	if a.traced || n.Action.Channel != "" || a.slots[n.Index].bit >= 64 {
		s.op = opActSlow
	}
	if n.Action.Kind == program.Instant {
		s.run = s.yes // it has no bit to run on with
	}
	return a.add(s)
}

func (a *assembler) marking(n *program.Node, mark int64, then *step) *step {
	return a.add(step{op: opMark, node: n, mark: mark, yes: then})
}

// remembered passes over a child of a parent with memory that has succeeded.
func (a *assembler) remembered(child *program.Node, tick, after *step) *step {
	if !child.Parent.Memory || child.OnlyConditions() {
		return tick
	}
	return a.add(step{op: opMarked, node: child, yes: a.event(Remembered, child, Success, after), no: tick})
}

func (a *assembler) sequence(n *program.Node, to next) *step {
	for _, child := range slices.Backward(n.Children) {
		after := to.yes
		if n.Memory && !child.OnlyConditions() {
			to.yes = a.marking(child, succeeded, after)
		}
		to.yes = a.remembered(child, a.node(child, to), after)
	}
	if n.Memory {
		return a.then(opBegin, n, to.yes)
	}
	return to.yes
}

func (a *assembler) parallel(n *program.Node, to next) *step {
	after := a.add(step{op: opJoin, node: n, yes: to.yes, no: to.no, run: to.run})
	for _, child := range slices.Backward(n.Children) {
		tick := a.node(child, next{a.marking(child, succeeded, after), a.marking(child, failed, after), a.then(opUnfail, child, after)})
		after = a.remembered(child, tick, after)
	}
	return a.then(opBegin, n, after)
}
