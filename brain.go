package instinct

import (
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Brain is what one agent remembers between ticks: what is running, its
// timers, its blackboard and its random stream.
type Brain[A any] engine.Brain[A]

// NewBrain returns the brain for one agent. Give each its own seed; the
// agent's id will do. A brain that has not been ticked may be copied into a slice
// or a struct of the host's own, and then only that copy used.
func (p *Program[A]) NewBrain(seed uint64) *Brain[A] { return (*Brain[A])(p.inner().NewBrain(seed)) }

func (b *Brain[A]) inner() *engine.Brain[A] { return (*engine.Brain[A])(b) }

// Tick runs the program once for the agent. now is the host's clock, counted
// from any start; it must not go backwards. An action must not tick its own
// brain.
//
// If an action panics, the panic goes on to the caller. That action's run is
// then over, without a halt, and the brain can be ticked or stopped as usual.
func (b *Brain[A]) Tick(agent A, now time.Duration) Status {
	return Status((*engine.Brain[A])(b).Tick(agent, now))
}

// Stop halts whatever is running. Call it before removing an agent. Cooldowns,
// the blackboard and a machine's state stay, and the brain can be ticked again.
//
// An action may stop its own brain. The tick then ends with Failure when the
// action returns, and the action is halted if it returned Running.
func (b *Brain[A]) Stop(agent A) { b.inner().Stop(agent) }

// Switch moves the brain to another program: one tuned for a new season, say,
// or compiled from an edited file. Nodes that are in both keep their state. A
// running action is halted if it is gone or has other constant arguments, and
// a machine whose state is gone starts again. From an action, it ends the tick
// as Stop does.
func (b *Brain[A]) Switch(agent A, to *Program[A]) {
	if to == nil {
		panic("instinct: Switch needs a program")
	}
	b.inner().Switch(agent, to.inner())
}

// Program is the program that the brain runs.
func (b *Brain[A]) Program() *Program[A] { return (*Program[A])(b.inner().Code()) }

// Generated reports whether the next tick will run code that instinct gen wrote. It
// is false, and the interpreter runs, while the brain is traced, and for a program
// that differs from the generated one in more than the values of its params.
func (b *Brain[A]) Generated() bool { return b.inner().Generated() }

// State names the state that a machine is in. It is "" for a tree.
func (b *Brain[A]) State() string {
	if state := b.inner().State(); state != nil {
		return state.Name
	}
	return ""
}

// Activity names the running action or, with none, the one ticked last. It is
// "" until there has been one.
func (b *Brain[A]) Activity() string { return b.inner().ActivityName() }

// Random draws a number from [0, 1) from the agent's own seeded stream.
func (b *Brain[A]) Random() float64 { return b.inner().Random() }

// Set writes a Go number, bool or string to the blackboard, where programs can
// test it. nil removes the key, and any other value panics.
func (b *Brain[A]) Set(key string, value any) {
	v := program.ValueOfGo(value)
	if v.Type == program.None && value != nil {
		panic("instinct: the blackboard key " + key + " can hold only a number, a bool or a string")
	}
	b.inner().Set(key, v)
}

// Get reads the blackboard: a float64, a bool, a string, or nil if unset.
func (b *Brain[A]) Get(key string) any { return b.inner().Get(key).Go() }
