package combat

import "math"

// body is the part of a unit that others can see: where it is and how it is doing.
type body struct {
	at        Position
	hp, maxHP float64
	index     int32 // in World.units
	life      life
	player    bool
	hunted    bool // some creature may take it for an enemy
	jumped    bool // it is on one of the crowd's lists of those whom an index has wrong
}

// life is where a unit is in its life cycle:
//
//	alive ⇄ evading    it gives up a fight; it is home
//	alive ⇄ dead       it dies; it respawns
//	any   → gone       it is removed
type life uint8

const (
	alive life = iota
	evading
	dead
	gone
)

func (b *body) isPlayer() bool { return b.player }

func (b *body) isDead() bool { return b.life == dead }

func (b *body) isGone() bool { return b.life == gone }

// active reports whether the unit is neither evading, dead nor gone.
func (b *body) active() bool { return b.life == alive }

// inPlay reports whether blows, heals and effects can reach the unit. One at 0 hit
// points is out of play, though it dies only in its next turn.
func (b *body) inPlay() bool { return b.life == alive && b.hp > 0 }

func (b *body) hpPercent() float64 { return b.hp * 100 / b.maxHP }

// syncBody asks the game for what it keeps itself, and returns how far the unit has moved.
func (w *World) syncBody(u *Unit) (movedM float64) {
	if w.host.Position == nil && w.host.Health == nil {
		return 0 // apart from the rest, so that it is inlined
	}
	return w.askHostForBody(u)
}

func (w *World) askHostForBody(u *Unit) (movedM float64) {
	if w.host.Position != nil {
		to := w.host.Position(u)
		movedM = u.at.exactly(to)
		u.at = to
	}
	if w.host.Health != nil {
		hp, maxHP := w.host.Health(u)
		u.maxHP = max(bounded(maxHP), math.SmallestNonzeroFloat64)
		u.hp = min(bounded(hp), u.maxHP)
	}
	return movedM
}

// maxAmount is the most hit points or threat that the world stores. It leaves room
// for every product that the rules form.
const maxAmount = 1e100

// bounded keeps an amount from 0 to maxAmount, and turns NaN into 0.
func bounded(x float64) float64 {
	if x > 0 {
		return min(x, maxAmount)
	}
	return 0
}
