package combat

import (
	"slices"
	"time"
)

// A creature prefers an enemy that it can get at, so that no ledge or root makes a fight free.

// hindrance is what a creature has found out about enemies to whom there is no way.
type hindrance struct {
	blocked []sighting // each stood there when there was no way to it
	// thwarted holds while it can neither reach nor hit anyone.
	thwarted bool
	// thwartedFor grows while that holds, and otherwise shrinks twice as fast. So to step
	// down from a ledge for a moment gains little.
	thwartedFor time.Duration
}

// A blocked enemy is tried again once it has moved, or after a while in case a door has opened.
const (
	retryAfterMoveM = 1
	retryEvery      = 15 * time.Second
	leastRetryGap   = time.Second
)

func (f *fight) isThwarted() bool { return f != nil && f.hindrance != nil && f.hindrance.thwarted }

// blockedEntry returns what is known of the way to an enemy, or nil if it is not known to be blocked.
func (f *fight) blockedEntry(enemy *Unit) *sighting {
	for i := 0; f.hindrance != nil && i < len(f.hindrance.blocked); i++ {
		if f.hindrance.blocked[i].who == enemy {
			return &f.hindrance.blocked[i]
		}
	}
	return nil
}

func (u *Unit) noteBlocked(enemy *Unit) {
	f := u.fight
	if f.hindrance == nil {
		f.hindrance = &hindrance{}
	}
	f.noteReachable(enemy)
	f.hindrance.blocked = append(f.hindrance.blocked, sighting{enemy, enemy.at, u.now()})
}

func (f *fight) noteReachable(enemy *Unit) {
	if h := f.hindrance; h != nil {
		h.blocked = slices.DeleteFunc(h.blocked, func(b sighting) bool { return b.who == enemy })
	}
}

// canStrike reports whether an enemy is within attack range and in sight.
func (u *Unit) canStrike(enemy *Unit) bool {
	return u.distanceTo(enemy) <= u.attackRangeM() && u.sees(enemy)
}

func (u *Unit) canWalk() bool { return u.kind.can.Moves && u.speedMS() > 0 }

// isWorthTrying reports whether the creature can strike an enemy, or may be able to get to it.
func (u *Unit) isWorthTrying(enemy *Unit) bool {
	b := u.fight.blockedEntry(enemy)
	switch {
	case b == nil || u.canStrike(enemy):
		return true
	case !u.canWalk() || u.fight.isCasting(): // to set off would cost it the cast
		return false
	case u.fight.attackedAt < b.when && u.fight.target != nil && u.fight.blockedEntry(u.fight.target) == nil:
		return false // or it would turn back before it got to the other
	}
	since := u.now() - b.when
	return since >= retryEvery || since >= leastRetryGap && enemy.at.Distance(b.at) > retryAfterMoveM
}

// victim is the enemy at whom its attacks go. That is its target unless it cannot walk to that one,
// and another is within its reach: then the one of those with the most threat.
func (u *Unit) victim() *Unit {
	target := u.Target()
	if target == nil || len(u.fight.table) == 1 || u.canWalk() || u.canStrike(target) || u.fight.fixated && u.now() < u.fight.tauntUntil {
		return target
	}
	top := threatEntry{who: target, threat: -1}
	for _, e := range u.fight.table {
		if e.threat > top.threat && e.who.targetable() && u.canStrike(e.who) {
			top = e
		}
	}
	return top.who
}

// targetFilter returns the test of who may be its target: those worth trying or, with none, anyone who can be picked.
func (u *Unit) targetFilter() func(u, enemy *Unit) bool {
	if u.fight.hindrance != nil && slices.ContainsFunc(u.table(), func(e threatEntry) bool { return isPreferred(u, e.who) }) {
		return isPreferred
	}
	return isPickable
}

func isPickable(_, enemy *Unit) bool { return !enemy.Untargetable() }

func isPreferred(u, enemy *Unit) bool { return !enemy.Untargetable() && u.isWorthTrying(enemy) }

// updateHindrance ends the turn of a creature that has met a blocked way. It gives up once it has been thwarted for too long.
func (u *Unit) updateHindrance() {
	f, dt := u.fight, u.world.clock.Dt()
	h := f.hindrance
	h.blocked = slices.DeleteFunc(h.blocked, func(b sighting) bool { return f.table.find(b.who) == nil || u.canStrike(b.who) })
	isOpen := func(e threatEntry) bool { return !e.who.Untargetable() && f.blockedEntry(e.who) == nil }
	h.thwarted = len(h.blocked) > 0 && u.canWalk() && !slices.ContainsFunc(f.table, isOpen) && !u.canHitFromAfar()
	switch {
	case u.isHeld() || u.treeMustWait() || u.inTransition():
	case !h.thwarted:
		h.thwartedFor = max(h.thwartedFor-2*dt, 0)
	case h.thwartedFor < durationOf(u.kind.rules.NoPathS):
		h.thwartedFor += dt
	case !u.fightsForBoss():
		u.giveUpWithGroup(keepOnReset{})
	}
	if len(h.blocked) == 0 && h.thwartedFor == 0 {
		f.hindrance = nil
	}
}

// canHitFromAfar reports whether an attack with a range of its own has a target, and is ready before the creature would give up.
func (u *Unit) canHitFromAfar() bool {
	soon := u.world.in(u.kind.rules.NoPathS)
	return u.kind.hasFarAttacks && slices.ContainsFunc(u.kind.abilities, func(a *ability) bool {
		isUsed := a.weight > 0 || a.conditional && u.readyAt()[a.index] > 0
		return a.isFarAttack() && isUsed && u.currentPhase().abilityOn[a.index] && u.readyAt()[a.index] <= soon && a.someTarget(u) != nil
	})
}

// isHeld reports whether others keep the creature from going where it likes.
func (u *Unit) isHeld() bool {
	return u.hasStatus() && (u.isHelpless() || u.status.holds.has(rooted) || u.status.modifiers.MoveSpeed == 0)
}

// holdPatience keeps the timers for forgetting enemies still for one step.
func (u *Unit) holdPatience() {
	now, dt := u.now(), u.world.clock.Dt()
	for i := range u.fight.table {
		e := &u.fight.table[i]
		e.actedAt = min(e.actedAt+dt, now)
		if seen := u.sightingOf(e.who); seen != nil {
			seen.when = min(seen.when+dt, now)
		}
	}
}

// lookWithinReach has a creature that cannot get at its target notice any other enemy that it could strike.
func (u *Unit) lookWithinReach() {
	f := u.fight
	if u.kind.aggroOnSight && f.target != nil && (f.blockedEntry(f.target) != nil || !u.canWalk()) && !u.canStrike(f.target) {
		if enemy := u.nearestEnemy(min(u.attackRangeM(), u.kind.record.AI.AggroRangeM)); enemy != nil {
			u.addEnemy(enemy)
		}
	}
}
