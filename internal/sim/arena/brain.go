package arena

import (
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/spatial"
)

// moves are the finite actions that go somewhere.
var moves = []string{"move_to_target", "move_away_from_target", "flee_from_target", "return_to_post"}

// Identity and At make it a sim.Body.
func (g *agent) Identity() (id, kind string) { return g.id, g.kind }
func (g *agent) At() spatial.Point           { return point(g.unit.Position()) }

// Role makes it a sim.RoleBearer.
func (g *agent) Role() string {
	if g.bot != nil {
		return g.bot.Role()
	}
	return g.role.String()
}

// Circumstance makes it a sim.Circumstanced.
func (g *agent) Circumstance() (words string, idle bool) {
	controls := g.unit.Controls()
	switch {
	case g.gone:
		return "is gone", true
	case !g.unit.Alive():
		return "is dead", true
	case controls.Stunned:
		return "is stunned", true
	case controls.Feared:
		return "is feared, and can only run", true
	case g.bot != nil && g.bot.Held():
		return "is held back", true
	case g.unit.Evading():
		return "is evading: it has given up its fight, and is on its way home", false
	case g.walked && g.barred:
		return sim.NoPath, false
	case controls.Rooted:
		return "is rooted", false
	case controls.Silenced:
		return "is silenced", false
	}
	return "", false
}

// Sense makes it a sim.Senser.
func (g *agent) Sense(sensor *program.Sensor, arg program.Value) program.Value {
	if g.bot != nil {
		return bridge.Brain(g.bot.Brain()).Sense(g.bot, sensor, arg)
	}
	return bridge.Brain(g.unit.Brain()).Sense(g.unit, sensor, arg)
}

// registerBrain tells the stage of the agent's brain, if it has one.
func (a *arena) registerBrain(g *agent) {
	switch {
	case g.bot != nil:
		g.staged = a.stage.Register(g, sim.BrainOf(bridge.Brain(g.bot.Brain())))
		g.staged.Monitor.Exempt = true
	case g.avatar == nil:
		g.staged = a.stage.Register(g, sim.BrainOf(bridge.Brain(g.unit.Brain())))
	}
}

// tellStage passes on what the stage cannot see in a brain.
func (g *agent) tellStage(e combat.Event) {
	switch {
	case g.staged == nil:
	case e.Kind == combat.SpawnEvent:
		g.staged.Rehook()
	case e.Kind == combat.AbilityEvent, e.Kind == combat.MechanicEvent:
		g.staged.Achieved()
	}
}
