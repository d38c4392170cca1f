package combat

import (
	"time"
)

// fight is what a creature remembers from a pull until it is home again. Out of
// a fight it has one only for the cooldowns of what it casts then.
type fight struct {
	on         bool // there has been a pull
	hadEnemies bool // in its last turn
	fixated    bool // until tauntUntil, not even a taunt takes its target
	called     bool // it has called for help, or must not

	home Position
	// clock is how long it has had enemies. Phases, mechanics and enrage go by it.
	clock time.Duration

	table      threatTable
	target     *Unit
	shown      *Unit // the target that the host was last told of
	tauntUntil time.Duration

	timers     []time.Duration // readyAt, then dueAt
	attackedAt time.Duration
	nextAttack time.Duration
	cast       cast

	chase      chase
	retreat    retreat
	stuckSince time.Duration // since when it has had no path home
	// seekPatientAt is when a healer that has found no way to an ally tries again.
	seekPatientAt time.Duration

	// Each of these is nil until it is needed.
	hindrance *hindrance
	call      *call
	flight    *flight

	encounter
}

// ensureFight returns the creature's fight, and makes one if it has none.
func (u *Unit) ensureFight() *fight {
	if u.fight == nil {
		u.stir()
		u.fight = &fight{stuckSince: never, attackedAt: never, timers: u.kind.newTimers()}
	}
	return u.fight
}

func (c *Creature) newTimers() []time.Duration {
	return make([]time.Duration, len(c.abilities)+len(c.mechanics))
}

// readyAt is when each ability's cooldown ends, on the world's clock. The creature must have a fight.
func (m *mind) readyAt() []time.Duration { return m.fight.timers[:len(m.kind.abilities)] }

// dueAt is when each mechanic comes next, on the fight's clock. The creature must have a fight.
func (m *mind) dueAt() []time.Duration { return m.fight.timers[len(m.kind.abilities):] }

// engaged holds from a pull until the creature is home again.
func (m *mind) engaged() bool { return m.fight != nil && m.fight.on }

func (u *Unit) hasEnemies() bool { return len(u.table()) > 0 && !u.Evading() }

// startFight starts a fight with an enemy, unless one is on.
func (u *Unit) startFight(enemy *Unit) *fight {
	f := u.ensureFight()
	if !f.on {
		f.home = u.newHome()
		f.on = true
		clear(u.readyAt())
		u.startTimers(true)
		u.hear(happening{event: onPull, name: enemy.kindName(), subject: enemy})
		if id := u.Phase(); id != "" {
			u.hear(happening{event: onPhase, name: id})
		}
	}
	return f
}

// updateThreat brings the table and the target up to date before a tick.
func (u *Unit) updateThreat() {
	f := u.fight
	if f != nil && f.on {
		if u.isHeld() {
			u.holdPatience()
		}
		u.pruneThreat()
		if u.Evading() {
			return
		}
		if len(f.table) == 0 && f.hadEnemies {
			f.hadEnemies, u.calmSince = false, u.now()
			u.dropMechanics()
		}
	}
	if len(u.table()) == 0 {
		u.lookForEnemy()
	}
	switch f := u.fight; {
	case f == nil || !f.on:
	case len(f.table) > 0:
		u.lookWithinReach()
		u.chooseTarget()
	case u.kind.waitsForReset || f.cast.holdsStill() || u.isSearching():
	case u.group == nil || u.kind.isBoss():
		u.giveUp(keepOnReset{helpers: true})
	}
}

// lookForEnemy pulls a boss. It also lets a battle go on after each kill: a creature that
// regenerates, or where friendly creatures take part, turns to the next enemy in sight and does not evade.
func (u *Unit) lookForEnemy() {
	if !u.kind.pulledBySight && (!u.engaged() || !u.kind.aggroOnSight) {
		return
	}
	enemy := u.nearestEnemy(u.kind.record.AI.AggroRangeM)
	if enemy != nil && (u.kind.pulledBySight || u.regenerates() || u.friendly || enemy.friendly) {
		u.addEnemy(enemy)
	}
}

// updateBossTimers looks at what the fight's clock and the hit points set off.
func (u *Unit) updateBossTimers() {
	f := u.fight
	if len(f.table) == 0 || u.hp <= 0 || u.Evading() {
		return
	}
	if after := u.kind.enrageAfter; after > 0 && !f.enraged && f.clock >= after {
		f.enraged = true
		u.world.emit(Event{Kind: EnrageEvent, Unit: u})
	}
	if f.stage == fighting && u.nextPhaseIsDue() {
		f.stage, f.entering = due, u.currentPhase().next
	}
}

// timeSinceCombatS is 0 in a fight, and infinite before the first.
func (u *Unit) timeSinceCombatS() float64 {
	if u.hasEnemies() {
		return 0
	}
	return u.world.secondsSince(u.calmSince)
}
