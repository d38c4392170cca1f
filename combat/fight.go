package combat

import (
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// fight is what a creature remembers from a pull until it is home again. Out of
// a fight it has one only for the cooldowns of what it casts then.
type fight struct {
	on   bool // there has been a pull
	home Position
	// clock is how long it has had enemies. Phases, mechanics and enrage go by it.
	clock time.Duration

	table      []entry
	hadEnemies bool // in its last turn
	target     *Unit
	shown      *Unit // the target that the host was last told of
	tauntUntil time.Duration
	called     bool // it has called for help, or must not

	readyAt    []time.Duration // by ability
	nextAttack time.Duration
	cast       cast

	chase      chase
	retreat    retreat
	stuckSince time.Duration // since when it has had no path

	encounter
}

// remember returns the creature's fight, and makes one if it has none.
func (u *Unit) remember() *fight {
	if u.fight == nil {
		u.fight = &fight{stuckSince: never, readyAt: make([]time.Duration, len(u.kind.abilities))}
	}
	return u.fight
}

// engaged holds from a pull until the creature is home again.
func (u *Unit) engaged() bool { return u.fight != nil && u.fight.on }

func (u *Unit) hasEnemies() bool { return len(u.table()) > 0 && !u.evading }

// engage starts a fight, unless one is on.
func (u *Unit) engage() *fight {
	f := u.remember()
	if !f.on {
		f.home = u.newHome()
		f.on = true
		clear(f.readyAt)
		u.scheduleMechanics(true)
	}
	return f
}

// reviewEnemies brings the table and the target up to date before a tick.
func (u *Unit) reviewEnemies() {
	f := u.fight
	if f != nil && f.on {
		u.prune()
		if u.evading {
			return
		}
		if len(f.table) == 0 && f.hadEnemies {
			f.hadEnemies, u.calmSince = false, u.world.now
			u.dropMechanic()
		}
	}
	if u.kind.boss && u.kind.aggroOnSight && len(u.table()) == 0 {
		if enemy := u.nearestEnemy(u.kind.record.AI.AggroRangeM); enemy != nil {
			u.enter(enemy)
		}
	}
	switch f := u.fight; {
	case f == nil || !f.on:
	case len(f.table) > 0:
		u.chooseTarget()
	case !u.kind.boss && u.group == nil && !f.cast.holdsStill():
		u.giveUp(wholly)
	}
}

// reviewTimers looks at what the fight's clock and the hit points set off.
func (u *Unit) reviewTimers() {
	f := u.fight
	if len(f.table) == 0 || u.hp <= 0 || u.evading {
		return
	}
	if after := u.kind.enrageAfter; after > 0 && !f.enraged && f.clock >= after {
		f.enraged = true
		u.world.emit(Event{Kind: EnrageEvent, Unit: u})
	}
	if f.stage == fighting && u.nextPhaseIsDue() {
		f.stage = due
	}
}

// timeSinceCombatS is 0 in a fight, and infinite before the first.
func (u *Unit) timeSinceCombatS() float64 {
	if u.hasEnemies() {
		return 0
	}
	return u.secondsSince(u.calmSince)
}

// maxWaitS keeps times that come from expressions within a Duration.
const maxWaitS = 1e9

// durationOf takes seconds that are not negative.
func durationOf(seconds float64) time.Duration { return program.Seconds(min(seconds, maxWaitS)) }

// in returns the time some seconds from now.
func (w *World) in(seconds float64) time.Duration {
	return w.now + durationOf(atLeastZero(seconds))
}
