package wildlife

import (
	"math"
	"time"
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
func (a *Animal) dozes() bool { return a.world.clock.Asleep(a.sleep) && !a.disturbed() }

func (a *Animal) disturbed() bool {
	if a.presence != active {
		return false
	}
	if a.touched || a.offer != nil || a.heardAlarm {
		return true
	}
	_, d := a.threatNear(a.at, a.tuning.sightM)
	return d < math.Inf(1)
}

// catchUp gives the turn the steps that the animal sat out. One that is disturbed
// has only this step to act in, or it would flee in a single leap.
func (a *Animal) catchUp() {
	w, t := a.world, a.turn
	slept := w.clock.Slept(a.sleep)
	if slept == 0 {
		return
	}
	t.since, t.elapsedS = w.clock.Now()-slept, (slept + w.clock.Dt()).Seconds()
	if !a.disturbed() {
		t.strideS = t.elapsedS
	}
}

// planDoze ends a turn.
func (a *Animal) planDoze() {
	w := a.world
	w.clock.EndTurn(&a.sleep)
	a.heardAlarm = false
	if !w.clock.Dozing() || a.turn.threatM < math.Inf(1) || a.turn.order.urgent && a.turn.order.moves || a.turn.hunting {
		return
	}
	if _, _, near := w.threats.players.Nearest(a.at.flat(), w.dozeBeyondM, nil); !near {
		w.clock.Doze(&a.sleep, a.beat)
	}
}
