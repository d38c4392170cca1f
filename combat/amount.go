package combat

import (
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/schedule"
)

// condition is a compiled condition of a creature's file. nil always holds.
type condition func(*engine.Brain[*Unit], *Unit) bool

func (c condition) holds(u *Unit) bool { return c == nil || c(bridge.Brain(u.brain), u) }

// amount is a number, a range or an expression of a creature's file.
type amount struct {
	low, high float64
	expr      func(*engine.Brain[*Unit], *Unit) float64
	divided   bool // by targets_hit
}

// draw reads it afresh. A constant takes nothing from the unit's stream.
func (a *amount) draw(u *Unit) float64 {
	switch {
	case a.expr != nil:
		return signed(a.expr(bridge.Brain(u.brain), u))
	case a.low == a.high:
		return a.low
	}
	return a.low + u.random()*(a.high-a.low)
}

func (a *amount) duration(u *Unit) time.Duration { return durationOf(a.draw(u)) }

// roll is draw for damage and healing: at least 0, and a whole number if both ends of its range are.
func (a *amount) roll(u *Unit) float64 {
	switch {
	case a.expr != nil:
		return bounded(a.draw(u))
	case a.low == a.high && (!u.isPlayer() || a.high == 0): // a bot draws for a constant too
		return a.low
	}
	return creature.Roll(a.low, a.high, u.random())
}

func (a *amount) isZero() bool { return a.expr == nil && a.high == 0 }

// random draws from [0, 1), from the unit's own stream. A host's player, and nil, use the world's.
func (u *Unit) random() float64 {
	if kit := u.status.kit; kit != nil {
		return kit.random()
	}
	if u.isPlayer() {
		return u.world.random()
	}
	return u.brain.Random()
}

// random must not be called while creatures decide.
func (w *World) random() float64 {
	w.draws++
	return float64(schedule.Scramble(schedule.Scramble(w.seeds.World)+w.draws)>>11) / (1 << 53)
}

// scope is what the sensors of an occasion read: subject, amount and targets_hit.
type scope struct {
	subject    *Unit
	bearer     *Unit // of the effect that set this off
	centre     Position
	hasCentre  bool // subject.distance is from centre, and not from the creature
	amount     float64
	targetsHit int
}

// scope returns the creature's scope for reading.
func (m *mind) scope() *scope {
	if m.steps == nil {
		return &noScope
	}
	return &m.steps.scope
}

// noScope is never written.
var noScope scope

// setScope returns the scope that it replaces, which the caller puts back:
//
//	defer u.setScope(u.setScope(inner))
func (m *mind) setScope(s scope) scope {
	old := m.ensureSteps().scope
	m.steps.scope = s
	return old
}
