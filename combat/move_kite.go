package combat

import (
	"math"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/escape"
	"github.com/instinct/instinct/internal/world/spatial"
)

const (
	kiteLookM = 2 // how far ahead a kiter looks on open ground
	// A kiter that has gained less than leastGainM in gainPeriod is being outrun.
	leastGainM = 0.1
	gainPeriod = time.Second
)

// retreat is a kiter's progress.
type retreat struct {
	gapM       float64 // to its target, at checkedAt
	checkedAt  time.Duration
	standUntil time.Duration
}

// kite backs away to a distance, or fights where it is while it cannot.
func kite(u *Unit, c instinct.Call) instinct.Status {
	target := u.Target()
	u.kiting = false
	if target == nil {
		return instinct.Failure
	}
	if u.hasLostSightOf(target) {
		u.goToLastSighting(target)
		return instinct.Running
	}
	wantM, gapM := u.attackRangeM(), u.distanceTo(target)
	if given := c.Number("target_distance"); c.Has("target_distance") && (given < wantM || c.Bool("beyond_attack_range")) {
		wantM = given
	}
	if !(gapM < wantM-roundingM) {
		u.turn().attacking = u.kind.record.AI.AttackWhileMoving // a cast goes on into the next attack
		u.fight.flight = nil
		return instinct.Success
	}
	u.kiting = true
	now, r := u.now(), &u.fight.retreat
	if c.Started() || now <= r.standUntil {
		r.gapM, r.checkedAt = gapM, now
	} else if now-r.checkedAt >= gainPeriod {
		if gapM < r.gapM+leastGainM && u.canFightFrom(gapM) && !u.isGettingRound(target) {
			r.standUntil = u.world.in(u.kind.rules.KiteRetryS)
		}
		r.gapM, r.checkedAt = gapM, now
	}
	if !c.Started() && u.fight.cast.ability != nil && !u.kind.record.AI.AttackWhileMoving {
		r.standUntil = max(r.standUntil, u.fight.cast.ends+1) // what it began while it stood, it finishes
	}
	switch {
	case now < r.standUntil || !u.backOff(target, wantM):
		if !u.canFightFrom(gapM) {
			u.kiting = false
			return instinct.Failure // it can neither back away nor fight from here
		}
		useWeighted(u, c)
	case u.kind.record.AI.AttackWhileMoving:
		u.attack(true)
	}
	return instinct.Running
}

// backOff orders a step toward the ring of wantM round the target, and reports
// whether there is one that keeps it in sight and the creature on its leash.
func (u *Unit) backOff(target *Unit, wantM float64) bool {
	w, speedMS := u.world, u.speedMS()*u.kind.kiteFactor
	if speedMS == 0 {
		return false
	}
	serves := func(at Position) bool { return u.withinLeash(at) && w.host.Sees(at, target.at) }
	var room [escape.MostThreats]spatial.Point
	riseM := u.at.Z - target.at.Z
	ringM, threats := math.Sqrt(wantM*wantM-riseM*riseM), u.appendThreats(room[:0], wantM)
	if u.fight.flight == nil && len(threats) == 1 {
		lookM := min(ringM-u.at.flat().Distance(target.at.flat()), max(kiteLookM, speedMS*w.clock.Dt().Seconds()))
		to, ok := w.host.Place(u, Kite, u.at.plus(spatial.Polar(lookM, radians(target.at.directionDeg(u.at)))))
		if ok && !u.withinLeash(to) {
			return false
		}
		if ok && serves(to) {
			u.orderMove(moveOrder{why: toStation, goal: to, speedMS: speedMS})
			return true
		}
	}
	const beyondM = 0.3 // a flight stops a little short of what it takes for safe
	to, ok := u.findWayOut(Kite, threats, ringM+beyondM, serves)
	// Rather than squeeze past its target, it stands and fights.
	if ok && target.at.flat().DistanceToSegment(u.at.flat(), to.flat()) >= min(u.at.flat().Distance(target.at.flat()), ringM/2)/2 {
		u.orderMove(moveOrder{why: toStation, goal: to, speedMS: speedMS})
		return true
	}
	return false
}

// isGettingRound reports whether a kiter that gains no ground is on its way past a target that does not follow it.
func (u *Unit) isGettingRound(target *Unit) bool {
	return u.fight.flight != nil && u.moving && !target.seen.moving
}

// afterRepositionMove takes the outcome of a step to a better place. With no path, it stands and fights.
func (u *Unit) afterRepositionMove(status MoveStatus) {
	if status == NoPath {
		u.fight.flight = nil
		u.fight.retreat.standUntil = u.world.in(u.kind.rules.KiteRetryS)
	}
}

func (u *Unit) canFightFrom(gapM float64) bool {
	return gapM <= u.attackRangeM() || u.fight.isCasting() || u.hasReadyFarAbility()
}
