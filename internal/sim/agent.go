package sim

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Body is a world's side of an Agent.
type Body interface {
	// Identity returns the id and the kind, as in events.
	Identity() (id, kind string)
	At() spatial.Point
}

// RoleBearer is a Body whose world gives it a role, such as boss or tank.
type RoleBearer interface{ Role() string }

// Senser is a Body whose sensors a tool can read between ticks.
type Senser interface {
	Sense(sensor *program.Sensor, arg program.Value) program.Value
}

// Brain is an agent's brain, whatever its world. Read it between ticks, or from the agent's own
// trace hook.
type Brain interface {
	// Program is what it runs now. A season may change that.
	Program() *program.Program
	// State is the state that a machine is in, and nil for a tree.
	State() *program.Node
	// Activity is the running action or, with none, the one ticked last. It is nil before any.
	Activity() *program.Node
	// Now is the time of its latest tick.
	Now() time.Duration
	// Running is the running action, or nil.
	Running() *program.Node
	// Glance is Now, and whether that tick is known to have left State and Running as the one before did.
	Glance() (now time.Duration, steady bool)
	// Get reads the blackboard.
	Get(key string) program.Value

	setHook(hook func(engine.Event))
}

type brainOf[A any] struct{ *engine.Brain[A] }

// BrainOf hides the type of a brain's agent.
func BrainOf[A any](b *engine.Brain[A]) Brain { return brainOf[A]{b} }

func (b brainOf[A]) setHook(hook func(engine.Event)) { b.Trace(hook) }

// Agent is a creature or a bot: anyone on the stage who has a brain.
type Agent struct {
	Body
	Brain
	Monitor Monitor

	*extras // noExtras, until there is something to write
}

// extras is what few agents need.
type extras struct {
	hooks    []*func(engine.Event)
	probe    *probe // nil but for a few ticks; see watchFailure
	troubles []Trouble
}

// noExtras is shared, and never written.
var noExtras = &extras{}

func (a *Agent) ensureExtras() *extras {
	if a.extras == noExtras {
		a.extras = &extras{}
	}
	return a.extras
}

// Trace has hook told of all that the brain does, also after a respawn, until stop is called. Any
// number of hooks can watch one agent. Call Trace and stop between ticks, or from Stage.EachAgent.
//
// Hooks run on worker goroutines: those of one agent never at once, those of different agents freely.
func (a *Agent) Trace(hook func(engine.Event)) (stop func()) {
	a.ensureExtras().hooks = append(a.hooks, &hook)
	a.Rehook()
	return func() {
		a.hooks = slices.DeleteFunc(a.hooks, func(h *func(engine.Event)) bool { return h == &hook })
		a.Rehook()
	}
}

// Rehook gives the brain the agent's hooks. A world calls it when a respawn has wiped the brain,
// and after it has put back a saved Monitor.
func (a *Agent) Rehook() {
	if a.Monitor.Probing && a.probe == nil {
		a.beginProbe()
	}
	if len(a.hooks) == 0 {
		a.setHook(nil)
		return
	}
	a.setHook(func(e engine.Event) {
		for _, hook := range a.hooks {
			(*hook)(e)
		}
	})
}

// Register adds an agent, before its brain's first tick and while no workers run.
func (s *Stage) Register(body Body, brain Brain) *Agent {
	a := &Agent{Body: body, Brain: brain, extras: noExtras}
	s.agents = append(s.agents, a)
	for _, visit := range s.onRegister {
		visit(a)
	}
	return a
}

// Agents lists those with a brain in the order in which they appeared. The dead stay, and so
// do players who have left; see Retire.
func (s *Stage) Agents() []*Agent { return s.agents }

// Agent returns the one with that id, or nil.
func (s *Stage) Agent(id string) *Agent {
	for _, a := range s.agents {
		if own, _ := a.Identity(); own == id {
			return a
		}
	}
	return nil
}

// EachAgent calls visit for every agent: at once for those who are there, and for each later one
// before its first tick.
func (s *Stage) EachAgent(visit func(*Agent)) {
	s.onRegister = append(s.onRegister, visit)
	for _, a := range s.agents {
		visit(a)
	}
}
