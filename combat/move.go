package combat

// order is where a creature wants to go in this turn. The last one given stands.
type order struct {
	why     errand
	goal    Position
	stopM   float64
	speedMS float64
}

// errand says what an order is for, and so who is told how it went.
type errand uint8

const (
	nowhere errand = iota
	toTarget
	toSee
	toPatrol
	toStation // a better place in the fight: away from a target, or near an ally
	toHome
	toHost // for a host's own action
)

func (u *Unit) order(o order) { u.turn().order = o }

// MoveTo has the creature take one step toward a place, at its own speed, and
// reports whether it is within stopM already. It is for a host's own action.
func (u *Unit) MoveTo(goal Position, stopM float64) (arrived bool) {
	if arrived = u.at.Distance(goal) <= stopM; !arrived && u.world.deciding {
		u.order(order{why: toHost, goal: goal, stopM: stopM, speedMS: u.speedMS()})
	}
	return arrived
}

// move carries out the turn's order.
func (u *Unit) move(t *turn) {
	w, o := u.world, t.order
	switch f := u.fight; {
	case u.out: // which it is from the turn after it gave up
		o = order{why: toHome, goal: f.home, speedMS: u.kind.record.Stats.MoveSpeedMS}
	case u.evading || u.Stunned() || f != nil && (f.cast.holdsStill() || f.stage == changing):
		o = order{}
	}
	if o.why == nowhere {
		u.standStill()
		return
	}
	at, status := u.at, NoPath
	if o.speedMS > 0 {
		u.moving = true
		at, status = w.host.Move(u, Move{Goal: o.goal, StopM: o.stopM, SpeedMS: o.speedMS, Dt: u.stride()})
	} else if u.standStill(); u.at.Distance(o.goal) <= o.stopM {
		status = Arrived
	}
	if at != u.at {
		t.moves = append(t.moves, arrival{u, at})
	}
	switch o.why {
	case toTarget, toSee:
		u.chased(o, at, status)
	case toPatrol:
		u.patrolled(status)
	case toStation:
		u.shifted(status)
	case toHome:
		u.walkedHome(status)
	}
}

func (u *Unit) standStill() {
	if stop := u.world.host.Stop; u.moving && stop != nil {
		stop(u)
	}
	u.moving = false
}

// stuck notes that the creature has no path, and reports whether it has had
// none for too long.
func (u *Unit) stuck() bool {
	f := u.fight
	if f.stuckSince == never {
		f.stuckSince = u.world.now
	}
	return u.secondsSince(f.stuckSince) >= u.kind.rules.NoPathS
}
