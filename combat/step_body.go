package combat

import (
	"slices"

	"github.com/instinct/instinct"
)

// These two steps take the body: while one of them runs, the tree's walks and abilities wait.

// castStep casts an ability whatever its cooldown, range and weight, and ends when it lands.
func castStep(s step) instinct.Status {
	u, a, key := s.Unit, s.ability, s.call.Node().Key()
	m, isNew := u.markOf(s.call)
	if isNew || s.call.Started() {
		m.task = task{}
	}
	if r := u.currentRun(); !u.Alive() || r != nil && r.finishing {
		return castWithoutBody(s)
	}
	hasBody := a.alongside() || u.claimBody()
	if !m.task.begun {
		if !hasBody || !u.canCast(a) || !a.alongside() && u.fight.isCasting() {
			return instinct.Running
		}
		c, ok := a.aim(u, a.pickForOrder(u, s.target), false)
		if !ok || !c.hasSomewhereToLand(u, nil) {
			return s.done(instinct.Failure)
		}
		c.detail.step, m.task.begun = key, true
		u.startCast(c)
	}
	if a.alongside() {
		return followSideCast(u, key)
	}
	if !u.fight.isCasting() || u.fight.cast.step() != key {
		return s.done(instinct.Failure) // it has been broken off
	}
	c := u.fight.cast
	lands := c.channelling || c.hasSomewhereToLand(u, nil)
	status := u.continueCast()
	if status == instinct.Success && !lands {
		status = instinct.Failure
	}
	return s.done(status)
}

// castWithoutBody is for the dead, and for a finally: there is no time to cast.
func castWithoutBody(s step) instinct.Status {
	if s.isGone() {
		return instinct.Failure
	}
	c, ok := s.ability.aim(s.Unit, s.ability.pickForOrder(s.Unit, s.target), false)
	if !ok || !c.hasSomewhereToLand(s.Unit, nil) {
		return instinct.Failure
	}
	return s.change(func() { castAtOnce(s.Unit, c, nil) })
}

func followSideCast(u *Unit, key string) instinct.Status {
	casts := u.ensureSteps().sideCasts
	i := slices.IndexFunc(casts, func(c cast) bool { return c.step() == key })
	switch {
	case i < 0:
		return instinct.Failure
	case u.now() < casts[i].ends:
		return instinct.Running
	}
	landSideCasts(u, key)
	return instinct.Success
}

// haltCast cancels the step's cast. In a tree, one whose ground has been shown lands all the same.
func haltCast(u *Unit, c instinct.Call) {
	key := c.Node().Key()
	const why = "abandoned"
	u.dropSideCasts(func(c *cast) bool { return c.step() == key }, func(c cast) { announceCancel(u, c, why) })
	switch {
	case !u.fight.isCasting() || u.fight.cast.step() != key:
	case u.currentRun() == nil && u.fight.cast.holdsStill():
		detail := *u.fight.cast.detail
		detail.step = ""
		u.fight.cast.detail = &detail
	default:
		u.cancelCast(why)
	}
}

// done gives up the body once a step has ended, so that another run gets its turn.
func (s step) done(status instinct.Status) instinct.Status {
	if r := s.currentRun(); status != instinct.Running && r != nil {
		s.steps.releaseBody(r)
		s.world.tellEvents()
	}
	return status
}

// goToStep walks to each of some places, or to each one picked.
func goToStep(s step) instinct.Status {
	u, state := s.Unit, s.ensureSteps()
	speedMS := u.kind.record.Stats.MoveSpeedMS
	if s.call.Has("speed") {
		speedMS = bounded(s.call.Number("speed"))
	}
	m, isNew := u.markOf(s.call)
	if isNew || s.call.Started() {
		m.task = s.planWalk()
	}
	t := &m.task
	if !u.Alive() || len(t.places)+len(t.units) == 0 {
		return s.done(instinct.Failure)
	}
	// A walk that began outside a fight waits while the creature fights. A scene keeps the tree from fighting.
	r := u.currentRun()
	if r != nil && !r.inFight && !r.Scene && u.engaged() || u.Evading() || !u.claimBody() {
		t.begun = false
		return instinct.Running
	}
	if !u.engaged() {
		state.home, state.parked = new(u.at), true
	}
	for ; t.next < len(t.places)+len(t.units); t.next, t.begun = t.next+1, false {
		goal, stopM := s.goalOf(t)
		switch {
		case u.at.Distance(goal) <= stopM+roundingM || t.begun && state.walked == Arrived:
			continue
		case t.begun && state.walked == NoPath || speedMS == 0:
			return s.done(instinct.Failure)
		}
		t.begun, state.walked = true, Moving
		if paceMS := u.paceMS(speedMS); paceMS > 0 && !u.fight.isCasting() { // else it waits
			u.orderMove(moveOrder{why: toPlace, goal: goal, stopM: stopM, speedMS: paceMS})
		}
		return instinct.Running
	}
	return s.done(instinct.Success)
}

func (s step) planWalk() (t task) {
	if s.place == nil {
		return task{units: s.picks("")}
	}
	for _, want := range s.locateForBody(s.place) {
		if at, ok := s.world.host.Place(s.Unit, Waypoint, want); ok {
			want = at
		}
		t.places = append(t.places, want)
	}
	return t
}

// goalOf says where the walk leads now, and how near is near enough.
func (s step) goalOf(t *task) (goal Position, stopM float64) {
	stopM = bounded(s.call.Number("within"))
	if t.units == nil {
		return t.places[t.next], stopM
	}
	if !s.call.Has("within") {
		stopM = stopShare * s.attackRangeM()
	}
	if other := t.units[t.next]; !other.isGone() {
		return other.at, stopM
	}
	return s.at, stopM
}

// afterGoToMove takes the outcome of a move of a go_to. Outside a fight, the creature's home goes with it.
func afterGoToMove(u *Unit, at Position, status MoveStatus) {
	u.steps.walked = status
	if !u.engaged() {
		u.steps.home = &at
	}
}
