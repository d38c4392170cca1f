package combat

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct"
)

// senses is what a creature knows that is not in plain view. Only a creature with a stepState has any.
type senses struct {
	facingDeg     float64
	postFacingDeg float64    // the way that it faces when it is at its post
	sightings     []sighting // the last of each enemy, if it has a forget_s
	lead          lead
}

// sighting is where an enemy was at some time.
type sighting struct {
	who  *Unit
	at   Position
	when time.Duration
}

// lead is a place worth a look: of a noise, or of a target that has been lost.
type lead struct {
	on      bool
	at      Position
	walking bool          // there has been a move toward it
	looked  time.Duration // for how long it has looked about there
}

// FacingDeg is the way that a creature faces, anticlockwise from +x: toward a target that it sees, or
// else where it last walked. Its walks are followed only if it has senses or reactions, or has been given a facing.
func (u *Unit) FacingDeg() float64 { return normalDeg(u.facingDeg()) }

// SetFacing turns a creature, and makes that the way that it faces at its post.
func (u *Unit) SetFacing(degrees float64) {
	u.world.mayChange()
	if !u.isPlayer() {
		s := u.ensureSteps()
		s.facingDeg = normalDeg(signed(degrees))
		s.postFacingDeg = s.facingDeg
		u.sleep.Wake()
	}
}

func (u *Unit) facingDeg() float64 {
	if target := u.lastTarget(); target != nil && !u.hasLostSightOf(target) {
		return u.at.directionDeg(target.at)
	}
	if u.steps == nil {
		return 0
	}
	return u.steps.facingDeg
}

// updateFacing ends a turn in which the creature goes to a place, which may be where it is.
func (u *Unit) updateFacing(to Position) {
	if to.flat() != u.at.flat() {
		u.steps.facingDeg = u.at.directionDeg(to)
	} else {
		u.steps.facingDeg = u.facingDeg()
	}
}

// isInView reports whether a place is in the wedge that the creature sees. In a fight it looks all round.
func (u *Unit) isInView(at Position) bool {
	sightDeg := u.kind.record.AI.SightDeg
	if sightDeg >= 360 || len(u.table()) > 0 {
		return true
	}
	return sightDeg > 0 && Area{At: u.at, RadiusM: math.Inf(1), ConeDeg: sightDeg, DirectionDeg: u.facingDeg()}.Contains(at)
}

// watchEnemies notes whom a creature with a forget_s sees, and forgets those who have been out of sight for too long.
func (u *Unit) watchEnemies() {
	s, now, target := u.ensureSteps(), u.now(), u.fight.target
	u.dropEnemies(func(e *threatEntry) bool {
		seen := u.sightingOf(e.who)
		if seen == nil {
			s.sightings = append(s.sightings, sighting{e.who, e.who.at, now}) // a blow or a call tells it where
			return false
		}
		if u.sees(e.who) {
			seen.at, seen.when = e.who.at, now
		}
		// One that is thwarted is about to give up. To forget first would leave it open to the next blow.
		lost := u.hasForgotten(seen) && !u.fight.isThwarted()
		if lost && e.actedAt == now {
			*seen, lost = sighting{e.who, e.who.at, now}, false
		}
		if lost && (e.who == target || !s.lead.on) {
			s.lead = lead{on: true, at: seen.at}
		}
		return lost
	})
	s.sightings = slices.DeleteFunc(s.sightings, func(seen sighting) bool { return u.table().find(seen.who) == nil })
}

// hasForgotten reports whether a sighting is too old for the creature to go by.
func (u *Unit) hasForgotten(seen *sighting) bool {
	forgetS := u.kind.record.AI.ForgetS
	return forgetS > 0 && u.now()-seen.when >= max(durationOf(forgetS), 1)
}

// learnSighting tells a creature where another has last seen their enemy.
func (u *Unit) learnSighting(seen sighting) {
	if u.kind.record.AI.ForgetS == 0 {
		return
	}
	if own := u.sightingOf(seen.who); own != nil {
		*own = seen
	} else {
		u.ensureSteps().sightings = append(u.steps.sightings, seen)
	}
}

func (m *mind) sightingOf(enemy *Unit) *sighting {
	for i := 0; m.steps != nil && i < len(m.steps.sightings); i++ {
		if m.steps.sightings[i].who == enemy {
			return &m.steps.sightings[i]
		}
	}
	return nil
}

func (u *Unit) hasLostSightOf(enemy *Unit) bool { return u.sightingOf(enemy) != nil && !u.sees(enemy) }

// believedPlace is where the creature takes an enemy to be. Without a forget_s it knows.
func (u *Unit) believedPlace(enemy *Unit) Position {
	if u.steps != nil && u.hasLostSightOf(enemy) {
		return u.sightingOf(enemy).at
	}
	return enemy.at
}

// Lead returns the place that a creature means to look at: where it last saw a target that is out of
// sight or that it has lost, or where it heard a noise.
func (u *Unit) Lead() (Position, bool) {
	if target := u.Target(); target != nil && u.hasLostSightOf(target) {
		return u.believedPlace(target), true
	}
	if !u.hasLead() {
		return Position{}, false
	}
	return u.steps.lead.at, true
}

func (m *mind) hasLead() bool { return m.steps != nil && m.steps.lead.on }

// isSearching reports whether a creature with no enemy left stays in its fight, to look for one.
func (m *mind) isSearching() bool { return m.kind.can.Investigates && m.hasLead() }

func (m *mind) dropLead() {
	if m.steps != nil {
		m.steps.lead, m.steps.sightings = lead{}, nil
	}
}

// resetSenses is for a creature that is back at home.
func (u *Unit) resetSenses() {
	u.dropLead()
	if u.steps != nil && !u.roams() && u.followedOwner() == nil {
		u.steps.facingDeg = u.steps.postFacingDeg
	}
}

// Noise gives a lead to the creatures within a distance of a place, through any wall. Those who
// have an enemy or are evading ignore it. by may be nil.
func (w *World) Noise(by *Unit, at Position, radiusM float64) {
	w.mayChange()
	if by != nil {
		w.mustOwn(by)
	}
	radiusM = bounded(radiusM)
	w.emit(Event{Kind: NoiseEvent, Unit: by, At: at, RadiusM: radiusM})
	hears := func(u *Unit) bool { return u != by && !u.isPlayer() && u.kind.listens && !u.hasEnemies() }
	for _, u := range w.appendAround(nil, at, radiusM, hears) {
		u.ensureSteps().lead = lead{on: true, at: at}
		u.sleep.Wake()
	}
	w.flush()
}

// investigate walks to the lead, or as near as it can get, and turns once round there.
func investigate(u *Unit, c instinct.Call) instinct.Status {
	if !u.hasLead() {
		return instinct.Failure
	}
	if !u.claimBody() {
		return instinct.Running
	}
	s := u.steps
	if s.lead.looked == 0 && u.walkToLead() {
		return instinct.Running
	}
	lookFor := durationOf(c.Number("for_s"))
	if s.lead.looked >= lookFor {
		s.lead = lead{}
		return instinct.Success
	}
	dt := min(u.world.stride(u), lookFor-s.lead.looked)
	s.lead.looked += dt
	s.facingDeg = normalDeg(s.facingDeg + 360*dt.Seconds()/lookFor.Seconds())
	return instinct.Running
}

// walkToLead orders a step toward the lead, and reports false once the creature is as near as it gets: there,
// at a wall with no way round, or at the end of its leash.
func (u *Unit) walkToLead() bool {
	s, goal := u.steps, u.steps.lead.at
	if s.lead.walking && s.walked == NoPath {
		if short := u.world.shortOfWalls(u.at, goal); short != goal && u.at.Distance(short) > homeM {
			s.lead.at, goal, s.walked = short, short, Moving
		}
	}
	if u.at.flat().Distance(goal.flat()) <= homeM {
		return false
	}
	strideM := u.speedMS() * u.world.stride(u).Seconds()
	leashed := !u.withinLeash(goal) && u.onLeashM(u.at)+strideM >= u.leashM
	if leashed || s.lead.walking && s.walked != Moving && s.walked != Pending {
		s.facingDeg = u.at.directionDeg(goal)
		return false
	}
	s.lead.walking, s.walked = true, Moving
	u.orderMove(moveOrder{why: toLead, goal: goal, speedMS: u.speedMS()})
	return true
}

// returnToPost walks home without an evade. With no way there it evades after all, which puts it home in the end.
func returnToPost(u *Unit, c instinct.Call) instinct.Status {
	s := u.ensureSteps()
	switch {
	case u.engaged():
		return instinct.Failure
	case u.at.flat().Distance(u.Home().flat()) <= homeM && (c.Started() || s.walked != Moving):
		s.facingDeg = s.postFacingDeg
		return instinct.Failure
	case !c.Started() && s.walked == NoPath && u.speedMS() > 0:
		u.giveUp(keepOnReset{})
	case u.claimBody():
		s.walked = Moving
		u.orderMove(moveOrder{why: toLead, goal: u.Home(), speedMS: u.speedMS()})
	}
	return instinct.Running
}

// addSidesAndSenses adds the words that companion and sentry are written in.
func addSidesAndSenses(v *instinct.Vocabulary[*Unit]) {
	v.Bool("has_lead", (*Unit).hasLead).Doc("Whether it has heard a noise or lost a target, and has not yet looked there.")
	v.Bool("has_owner", func(u *Unit) bool { return u.Owner() != nil }).Doc("Whether it is a pet or an add.")
	v.Bool("is_friendly", (*Unit).Friendly).Doc("Whether it is on the players' side.")
	v.Action("investigate", action{
		Kind: instinct.Finite, Tick: investigate, Doc: "Goes to its lead and looks about, which uses the lead up. Fails if it has none.",
		Args: []instinct.Arg{{Name: "for_s", Default: 3, Unit: "s", Doc: "How long it takes to turn once round there."}},
	})
	v.Action("return_to_post", action{
		Kind: instinct.Finite, Tick: returnToPost, Doc: "Walks home without evading, and faces as it did. Fails once it is there, and in a fight.",
	})
	v.Action("follow_owner", action{
		Kind: instinct.Durative, Tick: followOwner, Doc: "Stays near its owner, who is then its home. Fails if it has none.",
		Args: []instinct.Arg{{Name: "distance", Default: 2, Unit: "m", Doc: "How near it keeps."}},
	})
}

// fitSenses follows any change of the unit's creature. One with no forget_s would never drop a sighting.
func (u *Unit) fitSenses() {
	ai := &u.kind.record.AI
	if u.kind.listens || ai.SightDeg < 360 || ai.ForgetS > 0 {
		u.ensureSteps()
	}
	if ai.ForgetS == 0 && u.steps != nil {
		u.steps.sightings = nil
	}
}
