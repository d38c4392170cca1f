package combat

import "github.com/instinct/instinct"

// chase is the approach to a target, which goes on while the creature attacks.
type chase struct {
	stopM float64
	on    bool
	// afar is set once there was no path to stopM. Its attack range will then do.
	afar bool
}

// stopShare is the share of its attack range at which a creature stops by default.
const stopShare = 0.8

func moveToTarget(u *Unit, c instinct.Call) instinct.Status {
	target := u.Target()
	if target == nil {
		return instinct.Failure
	}
	stopM := stopShare * u.attackRangeM()
	if c.Has("stop_distance") {
		stopM = bounded(c.Number("stop_distance"))
	}
	if stopM > u.attackRangeM() && c.Bool("beyond_attack_range") && !u.hasLostSightOf(target) {
		if u.distanceTo(target) <= stopM {
			return instinct.Success
		}
		u.orderMove(moveOrder{why: toTarget, goal: target.at, stopM: stopM, speedMS: u.speedMS()})
		return instinct.Running
	}
	u.fight.chase.stopM = stopM
	if u.closeIn(target) {
		return instinct.Success
	}
	return instinct.Running
}

// closeIn orders a step toward the target, unless it is near enough.
func (u *Unit) closeIn(target *Unit) (arrived bool) {
	c := &u.fight.chase
	if u.hasLostSightOf(target) {
		u.goToLastSighting(target)
		return false
	}
	stopM := min(c.stopM, u.attackRangeM())
	if c.afar {
		stopM = u.attackRangeM()
	}
	c.on = u.distanceTo(target) > stopM+roundingM
	if c.on || u.distanceTo(target) > u.attackRangeM() {
		u.orderMove(moveOrder{why: toTarget, goal: target.at, stopM: min(stopM, bounded(u.attackRangeM()-roundingM)), speedMS: u.speedMS()})
		return false
	}
	return true
}

// updateChase runs after the tree.
func (u *Unit) updateChase(t *turn) {
	switch c, target := &u.fight.chase, u.Target(); {
	case t.order.why == toTarget:
	case t.order.why == nowhere && t.attacking && target != nil:
		u.closeIn(target)
	default:
		c.on = false
	}
}

// afterChaseMove takes the outcome of a step toward the target. To have arrived and
// still be unable to strike is as bad as to have no path.
func (u *Unit) afterChaseMove(o moveOrder, at Position, status MoveStatus) {
	f, target := u.fight, u.Target()
	if target == nil || status == Pending || o.speedMS == 0 { // one that is rooted waits
		return
	}
	if status == Moving || status == Arrived && o.stopM > u.attackRangeM() {
		f.noteReachable(target)
		return
	}
	f.chase.afar = f.chase.afar || status == NoPath && o.why == toTarget
	if at.Distance(target.at) <= u.attackRangeM() && (o.why == toTarget || u.world.host.Sees(at, target.at)) {
		f.chase.on = false // any want of sight is for the next order to find
		return
	}
	u.noteBlocked(target)
}

func (u *Unit) goToLastSighting(target *Unit) {
	if at := u.believedPlace(target); u.at.Distance(at) > 0 {
		u.orderMove(moveOrder{why: toSighting, goal: at, speedMS: u.speedMS()})
	}
}

// afterSightingMove takes the outcome of that. To arrive and find nobody is for forget_s to end.
func (u *Unit) afterSightingMove(status MoveStatus) {
	switch target := u.Target(); {
	case target == nil || !u.canWalk():
	case status == NoPath:
		u.noteBlocked(target)
	case status != Pending:
		u.fight.noteReachable(target)
	}
}
