package combat

import (
	"math"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/spatial"
)

const (
	fleeLookM = 4 // how far ahead one who flees looks for a way
	kiteLookM = 2
	// A kiter that has gained less than leastGainM in gainPeriod is being outrun.
	leastGainM = 0.1
	gainPeriod = time.Second
)

// retreatTurnsDeg are the directions tried, from straight away. A kiter tries
// the first kiteTurns; beyond those it would circle its target.
var retreatTurnsDeg = [...]float64{0, 30, -30, 60, -60, 85, -85, 120, -120}

const kiteTurns = 5

// retreat is a kiter's progress.
type retreat struct {
	gapM       float64 // to its target, at checkedAt
	checkedAt  time.Duration
	standUntil time.Duration
}

// away is the direction from a place, in radians.
func (u *Unit) away(from Position) float64 {
	d := u.at.flat().Sub(from.flat())
	return math.Atan2(d.Y, d.X)
}

// flee runs from the target. With nowhere farther to go, it stands.
func flee(u *Unit, _ instinct.Call) instinct.Status {
	target := u.Target()
	if target == nil {
		return instinct.Failure
	}
	if u.fight.cast.step() == "" && !u.treeMustWait() {
		u.cancelCast("abandoned")
	}
	u.fight.stuckSince = never
	u.runFrom(target.at, toStation)
	return instinct.Running
}

// runFrom orders a step that takes the creature farther from a place, if there is one.
func (u *Unit) runFrom(danger Position, why moveReason) {
	w := u.world
	away, gapM := u.away(danger), u.at.Distance(danger)
	lookM := max(fleeLookM, u.speedMS()*w.clock.Dt().Seconds())
	for _, turnDeg := range retreatTurnsDeg {
		want := u.at.plus(spatial.Polar(lookM, away+radians(turnDeg)))
		if to, ok := w.host.Place(u, Flee, want); ok && to.Distance(danger) > gapM {
			u.orderMove(moveOrder{why: why, goal: to, speedMS: u.speedMS()})
			return
		}
	}
}

// fleeFromTarget runs until the creature would not turn straight round again.
func fleeFromTarget(u *Unit, c instinct.Call) instinct.Status {
	if target := u.Target(); target != nil && u.distanceTo(target) > max(c.Number("flee_distance"), u.kind.record.AI.AggroRangeM) {
		return dropThreat(u, c)
	}
	return flee(u, c)
}

// kite backs away to a distance, or fights where it is while it cannot.
func kite(u *Unit, c instinct.Call) instinct.Status {
	target := u.Target()
	u.kiting = false
	if target == nil {
		return instinct.Failure
	}
	wantM, gapM := u.attackRangeM(), u.distanceTo(target)
	if given := c.Number("target_distance"); c.Has("target_distance") && (given < wantM || c.Bool("beyond_attack_range")) {
		wantM = given
	}
	if !(gapM < wantM-roundingM) {
		u.turn().attacking = u.kind.record.AI.AttackWhileMoving // a cast goes on into the next attack
		return instinct.Success
	}
	u.kiting, u.fight.stuckSince = true, never
	now, r := u.now(), &u.fight.retreat
	if c.Started() || now <= r.standUntil {
		r.gapM, r.checkedAt = gapM, now
	} else if now-r.checkedAt >= gainPeriod {
		if gapM < r.gapM+leastGainM {
			r.standUntil = u.world.in(u.kind.rules.KiteRetryS)
		}
		r.gapM, r.checkedAt = gapM, now
	}
	if !c.Started() && u.fight.cast.ability != nil && !u.kind.record.AI.AttackWhileMoving {
		r.standUntil = max(r.standUntil, u.fight.cast.ends+1) // what it began while it stood, it finishes
	}
	switch {
	case now < r.standUntil || !u.backOff(target, wantM):
		useWeighted(u, c)
	case u.kind.record.AI.AttackWhileMoving:
		u.attack(true)
	}
	return instinct.Running
}

// backOff orders a step toward the ring of wantM round the target, and reports
// whether there is one that keeps it in sight and the creature on its leash.
func (u *Unit) backOff(target *Unit, wantM float64) bool {
	w := u.world
	speedMS := u.speedMS() * u.kind.kiteFactor
	away, flatGapM := u.away(target.at), u.at.flat().Distance(target.at.flat())
	riseM := u.at.Z - target.at.Z
	for _, turnDeg := range retreatTurnsDeg[:kiteTurns] {
		sin, cos := math.Sincos(radians(turnDeg))
		ringM := math.Sqrt(wantM*wantM-riseM*riseM-flatGapM*flatGapM*sin*sin) - flatGapM*cos
		lookM := min(ringM, max(kiteLookM, speedMS*w.clock.Dt().Seconds()))
		to, ok := w.host.Place(u, Kite, u.at.plus(spatial.Polar(lookM, away+radians(turnDeg))))
		if ok && !u.withinLeash(to) && turnDeg == 0 {
			return false
		}
		if ok && speedMS > 0 && u.withinLeash(to) && w.host.Sees(to, target.at) {
			u.orderMove(moveOrder{why: toStation, goal: to, speedMS: speedMS})
			return true
		}
	}
	return false
}

// afterRepositionMove takes the outcome of a step to a better place. With no path, it stands and fights.
func (u *Unit) afterRepositionMove(status MoveStatus) {
	if status == NoPath {
		u.fight.retreat.standUntil = u.world.in(u.kind.rules.KiteRetryS)
	}
}
