package wildlife

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/world/parallel"
)

// Doze lets animals that are far from every player think less often. The zero
// value has all of them think in every step.
//
// One that dozes walks in longer strides and keeps its pace, its needs keep
// theirs, and their turns are spread evenly over the steps. A touch, an offer, an
// alarm or a threat in sight wakes it at once. A player who only comes within
// BeyondM is noticed in its next turn. Chance is rolled once a turn, and so comes
// up less often.
type Doze struct {
	// BeyondM is how far from the nearest player it must be.
	BeyondM float64
	// Every is the time between its turns.
	Every time.Duration
}

// dozes reports whether the animal sits this step out.
func (a *Animal) dozes() bool { return a.world.now < a.wakeAt && !a.disturbed() }

func (a *Animal) disturbed() bool {
	if a.presence != active {
		return false
	}
	if a.touched || a.offer != nil || a.alarmed {
		return true
	}
	_, d := a.threatNear(a.at, a.tuning.sightM)
	return d < math.Inf(1)
}

// catchUp gives the turn the steps that the animal sat out. One that is disturbed
// has only this step to act in, or it would flee in a single leap.
func (a *Animal) catchUp() {
	w, t := a.world, a.turn
	slept := min(w.now-a.playedTo, w.doze.Every)
	if slept <= 0 {
		return
	}
	t.since, t.elapsedS = w.now-slept, (slept + w.dt).Seconds()
	if !a.disturbed() {
		t.strideS = t.elapsedS
	}
}

// planDoze ends a turn.
func (a *Animal) planDoze() {
	w, every := a.world, a.world.doze.Every
	a.playedTo, a.wakeAt, a.alarmed = w.now+w.dt, 0, false
	if every == 0 || a.turn.threatM < math.Inf(1) || a.turn.order.urgent && a.turn.order.moves {
		return
	}
	if _, _, near := w.threats.players.Nearest(a.at.flat(), w.doze.BeyondM, nil); !near {
		a.wakeAt = parallel.NextTurn(w.now, every, a.beat)
	}
}
