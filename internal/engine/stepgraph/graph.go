// Package stepgraph compiles a typed program to a graph of steps. It knows
// nothing of a host's types or functions, so the interpreter and a generator of
// source code can both read it.
//
// Each step names the one that follows for each of its outcomes. Selectors,
// sequences, inverters and all/any/not become nothing but those links.
//
// NewLayout says where a brain keeps each node's state. Build then goes through
// three passes: assemble turns nodes into steps, thread drops the tests whose
// answer is known, and order lists what can still be reached.
package stepgraph

import "github.com/instinct/instinct/internal/lang/program"

// Graph is all the steps that a tick can reach.
type Graph struct {
	// Steps starts with the first step of every tick. Each test has one of its two
	// successors straight after it.
	Steps []*Step
	// Traced is set if the graph came from BuildTraced.
	Traced bool
}

// Build makes the shortest graph that it can.
func Build(l *Layout) Graph { return BuildTree(l, l.Program.Root, false) }

// BuildTraced makes a graph that leaves no test out, and tells of every node. It
// gives the same results on the same state as that of Build.
func BuildTraced(l *Layout) Graph { return BuildTree(l, l.Program.Root, true) }

// BuildTree is Build or BuildTraced for the main root, or for a part of a routine.
func BuildTree(l *Layout, root *program.Node, traced bool) Graph {
	return build(assembler{Layout: l, traced: traced, unabridged: traced}, func(a *assembler, to next) *Step { return a.node(root, to) })
}

// BuildWith makes a graph of the main root that reads these params, and has the others as constants.
// If it is traced, it tells of every node, but still leaves out the tests whose answer is known.
func BuildWith(l *Layout, params *Params, traced bool) Graph {
	return build(assembler{Layout: l, traced: traced, params: params}, func(a *assembler, to next) *Step { return a.node(l.Program.Root, to) })
}

// build takes the steps that body assembles through the other passes.
func build(settings assembler, body func(*assembler, next) *Step) Graph {
	a := &settings
	a.made = nil
	end := func(status Status) *Step { return a.add(Step{Op: End, Status: status}) }
	entry := body(a, next{end(Success), end(Failure), end(Running)})
	if !a.unabridged {
		thread(entry, a.made)
	}
	return Graph{Steps: order(entry), Traced: a.traced}
}

// Status is the result of a tick.
type Status uint8

// The results.
const (
	Failure Status = iota
	Success
	Running
)

func (s Status) String() string {
	if s > Running {
		return "invalid"
	}
	return [...]string{"failure", "success", "running"}[s]
}
