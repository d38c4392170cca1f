package engine

import "github.com/instinct/instinct/internal/lang/program"

// op is what one instruction does. Unless it says otherwise, it goes on to yes.
type op uint8

const (
	// Tests go to yes or no. All but opTest are common cases of it, which call
	// the host's sensors with nothing in between.
	opBool     op = iota // a boolean sensor
	opRange              // a number sensor lies between two constants
	opLess               // one number sensor is below another
	opAtMost             // one number sensor is not above another
	opText               // a text sensor equals a constant
	opBoolAt             // a boolean sensor, given a constant
	opBoolAtOf           // a boolean sensor, given a number sensor
	opTest               // any other condition

	// Linking puts these in the place of their twins above, where the sensors are fields.
	opFieldBool
	opFieldRange
	opFieldLess
	opFieldAtMost
	opFieldText
	opFieldBoolAt

	opAct // a plain action: yes, no or run
	opEnd // the tick is over

	// The rest are carried out by Brain.structure.
	opActSlow  // an action with a channel, a far bit, or a trace
	opGoTo     // nothing
	opKeep     // the node runs on
	opBegin    // a new run of the node forgets its count and its children's marks
	opMark     // set the node's mark
	opMarked   // yes if the node is marked as having succeeded
	opUnfail   // a running child of a parallel has not failed
	opJoin     // count a parallel's marks: yes, no or run
	opCount    // a repeat's child succeeded: yes if that was the last, else run
	opCooldown // yes if the child may be ticked
	opTimeout  // yes if the child may be ticked
	opWait     // yes if the time is up, else run
	opStore    // write the blackboard
	opDraw     // go to a random selector's child, or to no
	opBest     // go to a utility selector's child, or to no
	opChosen   // this child of either is the one that runs
	opRetry    // the children that failed in the last tick may be tried again
	opMachine  // go to the code of the current state
	opDwell    // yes if the state has lasted its min_dwell_s
	opEnter    // halt what runs and enter the state
	opEvent    // tell the trace
)

// step is an instruction before it is bound to the host's functions. Steps
// are made last to first, so each points only at earlier-made ones.
type step struct {
	op           op
	yes, no, run *step
	states       []*step // of opMachine: by node index; of opDraw and opBest: by child
	back         *step   // in place of yes: a later-made step, which takes nothing for known
	node         *program.Node
	status       Status    // of opEnd and opEvent
	event        EventKind // of opEvent
	mark         int64     // of opMark

	// A test holds when expr does. For opRange, expr is the number instead.
	expr     *program.Expr
	lo, hi   float64
	traced   bool
	subject  string // the same for tests that read the same; "" if it rolls dice
	incoming []fact // see thread
	reached  bool
	leapsIf  bool // see order
	far      *step
}

func (s *step) isTest() bool { return s.op <= opTest }

// exits points at each place that holds a following step.
func (s *step) exits() []**step {
	var exits []**step
	for _, exit := range []**step{&s.yes, &s.no, &s.run} {
		if *exit != nil {
			exits = append(exits, exit)
		}
	}
	for i := range s.states {
		if s.states[i] != nil {
			exits = append(exits, &s.states[i])
		}
	}
	return exits
}

// graph is the steps of a program, in the order in which they were made.
type graph struct {
	entry *step
	steps []*step
}
