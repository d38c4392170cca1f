package stepgraph

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// next is where to go for each result of a node.
type next struct{ yes, no, run *Step }

// assembler turns nodes into steps. It works from the end of a tick backwards,
// so each step points only at steps that were made before it.
type assembler struct {
	*Layout
	traced     bool    // tell the trace of every node
	unabridged bool    // leave no test out
	params     *Params // those that are read, and not folded; nil for none
	made       []*Step // in the order of their making
}

func (a *assembler) add(s Step) *Step {
	s.madeAt = len(a.made)
	a.made = append(a.made, &s)
	return &s
}

// then makes a step with one way on.
func (a *assembler) then(op Op, n *program.Node, then *Step) *Step {
	return a.add(Step{Op: op, Node: n, Yes: then})
}

// tell makes a step that tells the trace, if there is one.
func (a *assembler) tell(op Op, n *program.Node, status Status, then *Step) *Step {
	if !a.traced {
		return then
	}
	return a.add(Step{Op: op, Node: n, Status: status, Yes: then})
}

// ending reports the node's result on the way to each exit.
func (a *assembler) ending(n *program.Node, to next) next {
	return next{a.tell(TellTicked, n, Success, to.yes), a.tell(TellTicked, n, Failure, to.no), a.tell(TellTicked, n, Running, to.run)}
}

// node returns the first step of n.
func (a *assembler) node(n *program.Node, to next) *Step {
	to = a.ending(n, to)
	if n.TracksRun() && n.Kind != program.Act { // an Act step sets its own bit
		to.run = a.then(KeepRunning, n, to.run)
	}
	return a.tell(TellVisited, n, Running, a.body(n, to))
}

// body makes the steps that are particular to the kind of n.
func (a *assembler) body(n *program.Node, to next) *Step {
	switch n.Kind {
	case program.Selector:
		for _, child := range slices.Backward(n.Children) {
			to.no = a.node(child, to)
		}
		return to.no
	case program.Sequence, program.Steps:
		if n.MarksChildren() {
			return a.then(BeginRun, n, a.sequence(n, to))
		}
		return a.sequence(n, to)
	case program.For:
		body := build(*a, func(inner *assembler, to next) *Step { return inner.sequence(n, to) })
		return a.add(Step{Op: Loop, Node: n, Body: &body, Yes: to.yes, No: to.no, Run: to.run})
	case program.Parallel:
		return a.parallel(n, to)
	case program.Inverter:
		return a.node(n.Children[0], next{to.no, to.yes, to.run})
	case program.Succeeder:
		return a.node(n.Children[0], next{to.yes, to.yes, to.run})
	case program.Repeat:
		if n.Forever {
			return a.node(n.Children[0], next{to.run, to.no, to.run})
		}
		if n.RepeatsOnce() {
			return a.node(n.Children[0], to)
		}
		to.yes = a.add(Step{Op: Count, Node: n, Yes: to.yes, Run: to.run})
		return a.then(BeginRun, n, a.node(n.Children[0], to))
	case program.Cooldown:
		return a.add(Step{Op: Cooldown, Node: n, Yes: a.node(n.Children[0], to), No: to.no})
	case program.Timeout:
		return a.add(Step{Op: Timeout, Node: n, Yes: a.node(n.Children[0], to), No: to.no})
	case program.Random, program.Utility:
		return a.chooser(n, to)
	case program.Wait:
		return a.add(Step{Op: Wait, Node: n, Yes: to.yes, Run: to.run})
	case program.Set, program.Unset:
		return a.then(Store, n, to.yes)
	case program.Cond:
		return a.condition(n, to.yes, to.no)
	case program.Act:
		return a.action(n, to)
	case program.Machine:
		return a.machine(n, to)
	case program.Subtree, program.Part:
		return a.node(n.Children[0], to)
	case program.State, program.Transition: // their machine assembles them
	case program.RoutineRoot: // each of its parts has a graph of its own
	case program.Broken: // a program with errors is never compiled
	}
	panic(n.Kind.Unhandled("the assembler"))
}

func (a *assembler) action(n *program.Node, to next) *Step {
	s := Step{Op: Act, Node: n, Yes: to.yes, No: to.no, Run: to.run}
	if n.Action.Kind == program.Instant {
		s.Run = s.Yes // it has no bit to run on with
	}
	return a.add(s)
}

func (a *assembler) setMark(n *program.Node, mark Mark, then *Step) *Step {
	return a.add(Step{Op: SetMark, Node: n, Mark: mark, Yes: then})
}

// remembered passes over a child of a parent with memory that has succeeded.
func (a *assembler) remembered(child *program.Node, tick, after *Step) *Step {
	if !child.IsRemembered() {
		return tick
	}
	return a.add(Step{Op: HasSucceeded, Node: child, Yes: a.tell(TellRemembered, child, Success, after), No: tick})
}

func (a *assembler) sequence(n *program.Node, to next) *Step {
	for i, child := range slices.Backward(n.Children) {
		after := to.yes
		if n.Traits().RemembersAll && i < len(n.Children)-1 && n.Routine() != nil {
			to.yes = a.add(Step{Op: Yield, Node: n, Yes: after, Run: to.run})
		}
		if child.IsRemembered() {
			to.yes = a.setMark(child, Succeeded, to.yes)
		}
		to.yes = a.remembered(child, a.node(child, to), after)
	}
	return to.yes
}

func (a *assembler) parallel(n *program.Node, to next) *Step {
	after := a.add(Step{Op: Join, Node: n, Yes: to.yes, No: to.no, Run: to.run})
	for _, child := range slices.Backward(n.Children) {
		noted := next{a.setMark(child, Succeeded, after), a.setMark(child, Failed, after), a.then(ClearFailure, child, after)}
		after = a.remembered(child, a.node(child, noted), after)
	}
	return a.then(BeginRun, n, after)
}
