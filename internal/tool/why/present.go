package why

import (
	"slices"
	"time"
)

// At returns what there is to explain at the time of the host's latest tick, or nil if there is
// nothing yet. circumstance is a sentence about the agent that no trace shows, such as "rat is
// stunned", or "". With idle it has no turns meanwhile, and so the values of an earlier one are left out.
func (r *Recorder) At(now time.Duration, circumstance string, idle bool) *Tick {
	if idle && (r.tick == nil || r.tick.At < now) {
		return r.Idle(now, circumstance)
	}
	if r.tick == nil {
		return nil
	}
	t := *r.tick
	t.circumstance = circumstance
	return &t
}

// Idle returns a tick in which nothing happened, because of a circumstance.
func (r *Recorder) Idle(now time.Duration, circumstance string) *Tick {
	p := r.Brain.Program()
	return &Tick{Program: p, At: now, nodes: make([]record, len(p.Nodes)), circumstance: circumstance}
}

// IsIdle reports whether a circumstance has kept the program from its turn. t may be nil.
func (t *Tick) IsIdle() bool { return t != nil && t.circumstance != "" && !t.visited(t.Program.Root) }

// Summary explains what the agent is doing: its circumstance, if it has one, and the decisive node.
func (t *Tick) Summary() Explanation {
	plain := *t
	plain.circumstance = ""
	n := t.Decisive()
	out := plain.Explain(n)
	for _, routine := range t.Program.Routines {
		if details := t.details(routine); t.running(routine) && n.Routine() == nil && len(details) > 0 {
			out.Reasons = slices.Insert(out.Reasons, 0, Reason{routine.Index, Name(routine) + " is running: " + details[len(details)-1]})
		}
	}
	switch {
	case t.circumstance == "":
		return out
	case n == t.Program.Root && t.IsIdle():
		out.Reasons = []Reason{{n.Index, "its program has no turns meanwhile"}}
	default:
		out.Reasons = slices.Insert(out.Reasons, 0, Reason{n.Index, out.Headline})
	}
	out.Headline, out.Ran = t.circumstance, true
	return out
}
