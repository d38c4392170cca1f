// Package why turns the trace of one tick into reasons: why a node ran, and why
// another did not.
package why

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Brain is what a Recorder asks of the brain that it listens to.
type Brain interface {
	Program() *program.Program
	Now() time.Duration
	State() *program.Node
}

// Recorder keeps the latest tick of one brain: that of its main tree, together
// with the ticks of parts and the notes of the same time.
type Recorder struct {
	Brain Brain
	// Clock gives the host's time, if it is set. Without it, a note that is made
	// outside any tick counts as part of the latest.
	Clock func() time.Duration
	tick  *Tick
	began time.Duration // by the clock
}

// mostDetails bounds what is kept of one node, which a loop may tick many times.
const mostDetails = 40

// Tick is all that happened in one tick.
type Tick struct {
	Program *program.Program
	At      time.Duration
	nodes   []record // by index
	fired   []*program.Node
	leaving *program.Node // the state whose transitions were last looked at
	// circumstance is what the host says of the agent; see Recorder.At.
	circumstance string
}

type record struct {
	visited, ended     bool
	status             engine.Status
	remembered, halted bool
	started, entered   bool
	leftBy             string // of a state: the key of the transition that led out of it
	details            []string
	tests              tests
}

// Record takes the brain's next event.
func (r *Recorder) Record(e engine.Event) {
	r.advance(e)
	t := r.tick
	if t == nil || e.Node.Index >= len(t.nodes) || t.Program.Nodes[e.Node.Index] != e.Node {
		return // a halt from before the first tick, or of another program
	}
	n := &t.nodes[e.Node.Index]
	switch e.Kind {
	case engine.Visited:
		n.visited, n.remembered = true, false
		if e.Node.Kind == program.Transition {
			t.leaving = r.Brain.State()
		}
	case engine.Ticked:
		n.ended, n.status = true, e.Status
		if e.Node.Kind == program.Part {
			t.partEnded(e.Node, e.Status)
		}
		if e.Node.Kind == program.Transition && e.Status == engine.Success {
			t.fire(e.Node)
		}
	case engine.Started:
		n.started = true
	case engine.Halted:
		n.halted = true
	case engine.Entered:
		n.entered = true
	case engine.Remembered:
		n.remembered = true
	default: // the other events only add a detail
	}
	detail := e.Detail()
	if e.Node.Cond != nil {
		n.tests.record(e, detail)
	}
	if detail != "" && !slices.Contains(n.details, detail) {
		n.details = append(n.details[max(len(n.details)+1-mostDetails, 0):], detail)
	}
}

// advance begins a new tick if the event is the first of one.
func (r *Recorder) advance(e engine.Event) {
	isRoot := e.Kind == engine.Visited && e.Node.Parent == nil
	isTick := isRoot || e.Kind == engine.Visited && e.Node.Kind == program.Part
	if !isTick && (e.Kind != engine.Noted || r.Clock == nil && r.tick != nil) {
		return
	}
	p, now := r.Brain.Program(), r.Brain.Now()
	if r.Clock != nil {
		now = r.Clock()
	}
	switch t := r.tick; {
	case t == nil || now != r.began || isRoot && t.visited(t.Program.Root):
		r.tick, r.began = &Tick{Program: p, At: now, nodes: make([]record, len(p.Nodes))}, now
	case t.Program != p:
		t.moveTo(p)
	}
	if isTick {
		r.tick.At = r.Brain.Now()
	}
}

// moveTo carries what is known over to the program that the brain has switched to within the tick.
func (t *Tick) moveTo(p *program.Program) {
	byKey := make(map[string]*program.Node, len(p.Nodes))
	for _, n := range p.Nodes {
		byKey[n.Key] = n
	}
	nodes := make([]record, len(p.Nodes))
	var fired []*program.Node
	for _, old := range t.Program.Nodes {
		if n := byKey[old.Key]; n != nil && n.Kind == old.Kind {
			nodes[n.Index] = t.nodes[old.Index]
			if slices.Contains(t.fired, old) {
				fired = append(fired, n)
			}
		}
	}
	t.Program, t.nodes, t.fired, t.leaving = p, nodes, fired, nil
}

// Last returns the latest tick, or nil before the first. Call it between ticks.
func (r *Recorder) Last() *Tick { return r.tick }

// Result is how one node did.
type Result struct {
	// Status is success, failure or running; remembered for a child that was passed
	// over, having succeeded; and "" for a node that was not reached.
	Status string `json:"status,omitempty"`
	// Halted marks an action that was cut short in the tick.
	Halted bool `json:"halted,omitempty"`
	// Details are the node's own tests and timers, with their values.
	Details []string `json:"details,omitempty"`
}

// Result returns how a node of the tick's program did.
func (t *Tick) Result(n *program.Node) Result {
	r := &t.nodes[n.Index]
	out := Result{Halted: r.halted, Details: r.details}
	switch {
	case r.remembered:
		out.Status = "remembered"
	case r.ended:
		out.Status = r.status.String()
	}
	return out
}

// details are a node's own, in words that stand alone: under a "not", a test
// that held would otherwise read like a reason to go ahead.
func (t *Tick) details(n *program.Node) []string {
	r := &t.nodes[n.Index]
	details := slices.Clone(r.details)
	if last := len(details) - 1; last >= 0 && r.ended && n.Cond.Has(program.OpNot) {
		details[last] += ", so " + n.Cond.String() + map[engine.Status]string{engine.Success: " held", engine.Failure: " failed"}[r.status]
	}
	return details
}

// Active reports whether a node ran or succeeded, a machine was in a state, a transition fired,
// or a routine played.
func (t *Tick) Active(n *program.Node) bool {
	r := &t.nodes[n.Index]
	return r.entered || r.ended && (r.status != engine.Failure || n.Kind == program.State || n.Kind == program.RoutineRoot)
}

// Began reports whether a run of an action began in the tick, a state was entered, or a transition fired.
func (t *Tick) Began(n *program.Node) bool {
	return t.nodes[n.Index].started || t.nodes[n.Index].entered || slices.Contains(t.fired, n)
}

// Decisive returns the node that best says what the agent did: the last action
// or wait that did not fail, or else the root. One in a routine counts only if the main tree has none.
func (t *Tick) Decisive() *program.Node {
	var found *program.Node
	for _, n := range t.Program.Nodes {
		if n.Kind == program.RoutineRoot && found != nil && found.Routine() == nil {
			break
		}
		acted := n.Traits().Family == program.Work && n.Traits().TracksRun && t.Active(n)
		if acted && (found == nil || !t.running(found) || t.running(n)) {
			found = n
		}
	}
	return cmp.Or(found, t.Program.Root)
}

func (t *Tick) running(n *program.Node) bool { return t.gave(n, engine.Running) }

func (t *Tick) gave(n *program.Node, status engine.Status) bool {
	return t.nodes[n.Index].ended && t.nodes[n.Index].status == status
}

func (t *Tick) visited(n *program.Node) bool { return t.nodes[n.Index].visited }
