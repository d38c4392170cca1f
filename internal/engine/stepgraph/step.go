package stepgraph

import "github.com/instinct/instinct/internal/lang/program"

// Op is what a step does. Unless its comment says otherwise, the step then goes on to Yes.
type Op uint8

// The ops. "The node" is the step's Node.
const (
	Test  Op = iota // Yes if Expr holds, else No
	Range           // Yes if the number sensor Expr lies from Lo to Hi, else No
	Act             // tick the node's action: Yes, No or Run
	End             // give Status; whoever ticks the graph halts what is live but was not seen
	GoTo            // nothing

	KeepRunning   // the node gives running: set its live and seen bits
	BeginRun      // unless the node is running, clear its count and its children's marks
	SetMark       // give the node the mark Mark
	HasSucceeded  // Yes if the node is marked Succeeded, else No
	ClearFailure  // unmark the node if it is marked Failed
	ClearFailures // unmark those of the node's children that are marked Failed
	SetChosen     // mark the node as Chosen, and take that mark from its siblings

	SetDrawn // note the node as the child that its parent played last
	Yield    // Run if a switch of programs waits for this tick to end, else Yes

	Loop     // tick Body for each subject: Yes, No or Run
	Join     // count the marks of a parallel's children: Yes, No or Run
	Count    // a repeat's child has succeeded: Yes if that was the last time, else Run
	Cooldown // Yes if the child may be ticked, else No
	Timeout  // Yes if the child may be ticked, else No
	Wait     // Yes if the time is up, else Run
	Store    // write the blackboard
	Draw     // go to the target of the child that a random selector draws, or to No
	Best     // go to the target of a utility selector's best child, or to No

	Dispatch // go to the target of the machine's state; on the first tick, enter the initial one
	Dwell    // Yes if the state has lasted its min_dwell_s, else No
	Enter    // halt all that runs, and enter the state

	// Only a traced graph has these.

	TellVisited    // the node's tick begins
	TellTicked     // it is over, with Status
	TellRemembered // the node is passed over, having succeeded earlier
)

// endsKnowledge reports whether the answers of earlier tests may be stale after
// such a step. They may be if it runs the host's code or writes the blackboard,
// or if a failed child leads back to it. That is also the safe answer for a new op.
func (op Op) endsKnowledge() bool {
	switch op {
	case Test, Range, End, GoTo, KeepRunning, BeginRun, SetMark, HasSucceeded, ClearFailure, ClearFailures, SetChosen, SetDrawn, Yield,
		Join, Count, Cooldown, Timeout, Wait, Dwell, TellVisited, TellTicked, TellRemembered:
		return false
	case Act, Loop, Store, Draw, Best, Dispatch, Enter:
	}
	return true
}

// Step is one thing that a tick does, with where it goes next.
type Step struct {
	Op    Op
	Index int           // in Graph.Steps
	Node  *program.Node // nil for End and GoTo

	Yes, No, Run *Step
	// Targets are by child for Draw and Best. For Dispatch they are by node index,
	// and nil but for states.
	Targets []*Step
	// Far is whichever of a test's Yes and No it has to jump to. For the other
	// outcome it falls through to the next in Graph.Steps.
	Far *Step

	Expr   *program.Expr // of Test and Range
	Lo, Hi float64       // of Range, both included
	Status Status        // of End and TellTicked
	Mark   Mark          // of SetMark
	Body   *Graph        // of Loop: the steps, for one subject

	// The passes keep these for themselves.
	back     *Step  // a Yes that leads backwards, which order fills in last, so that the passes meet no loop
	subject  string // the same for tests that read the same; "" for one that rolls dice
	incoming []fact // what is known on every way here
	reached  bool
	madeAt   int // in the order of assembly
}

// IsTest reports whether the step is a Test or a Range.
func (s *Step) IsTest() bool { return s.Op == Test || s.Op == Range }

// exits points at each place that holds a following step.
func (s *Step) exits() []**Step {
	var exits []**Step
	for _, exit := range []**Step{&s.Yes, &s.No, &s.Run} {
		if *exit != nil {
			exits = append(exits, exit)
		}
	}
	for i := range s.Targets {
		if s.Targets[i] != nil {
			exits = append(exits, &s.Targets[i])
		}
	}
	return exits
}
