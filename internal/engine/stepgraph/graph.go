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

// Graph is all the steps that a tick can reach.
type Graph struct {
	// Steps starts with the first step of every tick. Each test has one of its two
	// successors straight after it.
	Steps []*Step
	// Traced is set if the graph came from BuildTraced.
	Traced bool
}

// Build makes the shortest graph that it can.
func Build(l *Layout) Graph {
	entry, made := assemble(l, false)
	thread(entry, made)
	return Graph{Steps: order(entry, made)}
}

// BuildTraced makes a graph that leaves no test out, and tells of every node. It
// gives the same results on the same state as that of Build.
func BuildTraced(l *Layout) Graph {
	return Graph{Steps: order(assemble(l, true)), Traced: true}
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
