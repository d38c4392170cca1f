package combat

// moveOrder is where a creature wants to go in this turn. The last one given stands.
type moveOrder struct {
	why     moveReason // with nowhere, the other fields mean nothing
	goal    Position
	stopM   float64
	speedMS float64
}

// moveReason says what an order is for, and so who is told how it went.
type moveReason uint8

const (
	nowhere moveReason = iota
	toTarget
	toSee
	toPatrol
	toStation // a better place in the fight, away from a target
	toHome
	toPlace    // for go_to
	toHost     // for a host's own action, and for whatever needs no answer
	toLead     // for investigate, return_to_post and follow_owner
	toSighting // where its target was last seen
	toPatient
)

func (u *Unit) orderMove(o moveOrder) {
	// Field by field, since a copy of the whole would wait for the stores that built it.
	order := &u.turn().order
	order.why, order.goal, order.stopM, order.speedMS = o.why, o.goal, o.stopM, o.speedMS
}

// MoveTo has the creature take one step toward a place, at its own speed, and
// reports whether it is within stopM already. It is for a host's own action.
func (u *Unit) MoveTo(goal Position, stopM float64) (arrived bool) {
	arrived = u.at.Distance(goal) <= stopM
	if !arrived && (u.world.clock.Deciding() || u.currentRun() != nil) {
		u.orderMove(moveOrder{why: toHost, goal: goal, stopM: stopM, speedMS: u.speedMS()})
	}
	return arrived
}

// move carries out the turn's order.
func (u *Unit) move(t *turn) {
	w, o := u.world, t.order
	if u.steps != nil {
		o = u.steps.takeOrder(o, u.status.holds.has(feared))
	}
	switch f := u.fight; {
	case u.life == evading:
		o = moveOrder{why: toHome, goal: u.Home(), speedMS: u.kind.record.Stats.MoveSpeedMS}
		if u.followedOwner() != nil {
			o.stopM = u.leashM / 2 // it need not catch one who is on the move
		}
	case u.givingUp || u.kind.can.Anchored && o.why != toPlace || u.Stunned() || f != nil && (f.cast.holdsStill() || f.stage == changing):
		o = moveOrder{}
	}
	if o.why == nowhere {
		u.standStill()
		if u.steps != nil {
			u.updateFacing(u.at)
		}
		return
	}
	at, status := u.at, NoPath
	if o.speedMS > 0 {
		u.setMoving(true)
		at, status = w.host.Move(u, Move{Goal: o.goal, StopM: o.stopM, SpeedMS: o.speedMS, Dt: w.stride(u)})
	} else {
		u.standStill()
		if u.at.Distance(o.goal) <= o.stopM {
			status = Arrived
		}
	}
	if u.steps != nil {
		u.updateFacing(at)
	}
	if at != u.at {
		t.moves = append(t.moves, arrival{u, at})
	}
	switch o.why {
	case toTarget, toSee:
		u.afterChaseMove(o, at, status)
	case toPatrol:
		u.afterPatrolMove(status)
	case toStation:
		u.afterRepositionMove(status)
	case toPatient:
		u.afterPatientMove(status)
	case toHome:
		afterEvadeMove(u, status)
	case toPlace:
		afterGoToMove(u, at, status)
	case toSighting:
		u.afterSightingMove(status)
	case toLead:
		u.steps.walked = status
	case nowhere, toHost:
	}
}

func (u *Unit) standStill() {
	if stop := u.world.host.Stop; u.moving && stop != nil {
		stop(u)
	}
	u.setMoving(false)
}

func (u *Unit) setMoving(moving bool) {
	if u.moving != moving {
		u.stir()
		u.moving = moving
	}
}

// noPathForTooLong notes that the creature has no path, and reports whether it has had
// none for too long.
func (u *Unit) noPathForTooLong() bool {
	f := u.fight
	if f.stuckSince == never {
		f.stuckSince = u.now()
	}
	return u.world.secondsSince(f.stuckSince) >= u.kind.rules.NoPathS
}
