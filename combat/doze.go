package combat

import (
	"time"

	"github.com/instinct/instinct/internal/world/parallel"
)

// Doze lets creatures that are far from every player think less often. The zero
// value has all of them think in every step.
//
// One that dozes walks in longer strides and keeps its pace, and their turns are
// spread evenly over the steps. One that fights never dozes, and a blow, a call
// or a pull of its group wakes it at once. It notices a player who comes near
// only in its next turn, so leave room between its aggro_range and BeyondM.
type Doze struct {
	// BeyondM is how far from the nearest player it must be.
	BeyondM float64
	// Every is the time between its turns.
	Every time.Duration
}

// dozes reports whether the creature sits this step out.
func (u *Unit) dozes() bool { return u.world.now < u.wakeAt && u.fight == nil }

// stride is the time that this turn's move has: the step, and any that it sat out.
func (u *Unit) stride() time.Duration {
	w := u.world
	if u.fight != nil {
		return w.dt
	}
	return w.dt + min(max(w.now-u.playedTo, 0), w.doze.Every)
}

// planDoze ends a turn.
func (u *Unit) planDoze() {
	w := u.world
	u.playedTo, u.wakeAt = w.now+w.dt, 0
	if u.fight != nil {
		return
	}
	foes := &w.crowd.foes
	isPlayer := func(id int32) bool { return foes.units[id].kind == nil }
	if _, _, near := foes.grid.Nearest(u.at.flat(), w.doze.BeyondM, isPlayer); !near {
		u.wakeAt = parallel.NextTurn(w.now, w.doze.Every, u.beat)
	}
}
