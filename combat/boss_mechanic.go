package combat

import (
	"math"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
)

// notAgain is when a timer that goes off once is next due.
const notAgain = time.Duration(math.MaxInt64)

// startTimers starts the timers of abilities, mechanics and reactions: at a pull all of
// them, and on entering a phase those that list it.
func (u *Unit) startTimers(pull bool) {
	f := u.fight
	starts := func(phases phaseSet) bool { return phases == nil && pull || phases != nil && phases.has(u.phase) }
	for i, a := range u.kind.abilities {
		if starts(a.phases) && !a.first.isZero() {
			u.readyAt()[i] = max(u.readyAt()[i], u.now()+a.first.duration(u))
		}
	}
	for i, a := range u.kind.mechanics {
		if starts(a.phases) {
			u.dueAt()[i] = f.clock + a.first.duration(u)
		}
	}
	for _, r := range u.runs() {
		if r.event == onTimer && !r.Idle && starts(r.phases) {
			r.dueAt = f.clock + r.first.duration(u)
		}
	}
}

// pauseMechanics holds their timers for one step.
func (u *Unit) pauseMechanics(dt time.Duration) {
	for i, at := range u.dueAt() {
		if at != notAgain {
			u.dueAt()[i] = schedule.Later(at, dt)
		}
	}
}

// dueMechanic returns the mechanic that has been due the longest and has a
// target, or nil. In file order, a busy one could keep a later one waiting for ever.
func (u *Unit) dueMechanic() *ability {
	f := u.fight
	if !u.hasEnemies() || f.stage != fighting || u.hasActiveMechanic() || u.treeMustWait() {
		return nil
	}
	var first *ability
	for i, a := range u.kind.mechanics {
		if !a.alongside() && (first == nil || u.dueAt()[i] < u.dueAt()[first.index]) && u.mechanicIsDue(a) {
			first = a
		}
	}
	return first
}

func (u *Unit) mechanicIsDue(a *ability) bool {
	return u.dueAt()[a.index] <= u.fight.clock && !a.untimed && a.phases.has(u.phase) && a.when.holds(u) && a.someTarget(u) != nil
}

func (u *Unit) rescheduleMechanic(a *ability) {
	f := u.fight
	u.dueAt()[a.index] = notAgain
	if !a.every.isZero() {
		u.dueAt()[a.index] = f.clock + max(a.every.duration(u), 1)
	}
}

// hasActiveMechanic leaves out one that a step casts.
func (m *mind) hasActiveMechanic() bool {
	return m.fight.isCasting() && m.fight.cast.ability.mechanic && m.fight.cast.step() == ""
}

func triggerMechanic(u *Unit, _ instinct.Call) instinct.Status {
	a := u.dueMechanic()
	if a == nil || !u.beginCast(a) {
		return instinct.Failure
	}
	u.rescheduleMechanic(a)
	u.continueCast()
	return instinct.Success
}

func executeMechanic(u *Unit, _ instinct.Call) instinct.Status {
	if !u.hasActiveMechanic() {
		return instinct.Failure
	}
	return u.continueCast()
}

// dropMechanics cancels those that are under way, when no enemy is left.
func (u *Unit) dropMechanics() {
	const why = "no_target"
	if u.hasActiveMechanic() {
		u.cancelCast(why)
	}
	u.dropSideCasts(func(c *cast) bool { return c.ability.mechanic && c.step() == "" }, func(c cast) { announceCancel(u, c, why) })
}
