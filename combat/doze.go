package combat

import (
	"time"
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

// dozes reports whether a creature sits this step out.
func (w *World) dozes(u *Unit) bool { return w.clock.Asleep(u.sleep) && u.fight == nil }

// stride is the time that a creature's move has in this turn: the step, and any that it sat out.
func (w *World) stride(u *Unit) time.Duration {
	if u.fight != nil || !w.clock.Dozing() {
		return w.clock.Dt()
	}
	return w.clock.Dt() + w.clock.Slept(u.sleep)
}

// planDoze ends a creature's turn, and lets it doze if no player is near.
func (w *World) planDoze(u *Unit) {
	w.clock.EndTurn(&u.sleep)
	if u.fight != nil || u.isRunningSteps() || u.status.holds.has(feared) {
		return
	}
	foes := &w.crowd.foes
	isPlayer := func(id int32) bool { return foes.units[id].isPlayer() }
	if _, _, near := foes.grid.Nearest(u.at.flat(), w.dozeBeyondM, isPlayer); !near {
		w.clock.Doze(&u.sleep, u.beat)
	}
}
