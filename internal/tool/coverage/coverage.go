// Package coverage finds the nodes and transitions that never ran, from traces.
package coverage

import (
	"sync"
	"sync/atomic"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
)

// Tally records what has run, over any number of programs, brains and goroutines. Its zero value is empty.
type Tally struct {
	mu       sync.Mutex
	programs []*program.Program
	ran      map[*program.Program][]atomic.Bool // by node index
}

// Include has a program reported, whether or not it runs.
func (t *Tally) Include(p *program.Program) { t.marks(p) }

func (t *Tally) marks(p *program.Program) []atomic.Bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ran == nil {
		t.ran = map[*program.Program][]atomic.Bool{}
	}
	if t.ran[p] == nil {
		t.programs, t.ran[p] = append(t.programs, p), make([]atomic.Bool, len(p.Nodes))
	}
	return t.ran[p]
}

// Hook returns the trace hook for one brain. current gives the program that the brain runs.
func (t *Tally) Hook(current func() *program.Program) func(engine.Event) {
	p := current()
	marks := t.marks(p)
	return func(e engine.Event) {
		if !shows(e) {
			return
		}
		if now := current(); now != p {
			p, marks = now, t.marks(now)
		}
		set(&marks[e.Node.Index])
		if e.Node.Kind == program.Part { // a routine is not ticked itself
			set(&marks[e.Node.Parent.Index])
		}
	}
}

// set reads first, which keeps the workers from fighting over the cache line.
func set(mark *atomic.Bool) {
	if !mark.Load() {
		mark.Store(true)
	}
}

// shows reports whether an event proves that its node has run.
func shows(e engine.Event) bool {
	if e.Node.Kind == program.Transition {
		return e.Kind == engine.Ticked && e.Status == engine.Success
	}
	return e.Kind == engine.Visited || e.Kind == engine.Entered
}

// Watch records all that a run's agents do from now on.
func (t *Tally) Watch(run *sim.Run) {
	run.EachAgent(func(a *sim.Agent) { a.Trace(t.Hook(a.Program)) })
}
