package combat

import (
	"math"
	"time"

	"github.com/instinct/instinct"
)

// notAgain is when a mechanic that happens once is next due.
const notAgain = time.Duration(math.MaxInt64)

// scheduleMechanics starts the timers: at a pull all of them, and on entering a
// phase those of the mechanics that list it.
func (u *Unit) scheduleMechanics(pull bool) {
	f := u.fight
	if pull {
		f.dueAt = make([]time.Duration, len(u.kind.mechanics))
	}
	for i, d := range u.kind.mechanics {
		if pull || len(u.kind.record.Mechanics[i].Phases) > 0 {
			f.dueAt[i] = f.clock + d.first
		}
	}
}

// dueMechanic returns the mechanic that has been due the longest and has a
// target, or nil. In file order, a busy one could keep a later one waiting for ever.
func (u *Unit) dueMechanic() *deed {
	f := u.fight
	if !u.hasEnemies() || f.stage != fighting || u.hasActiveMechanic() {
		return nil
	}
	var first *deed
	for i, d := range u.kind.mechanics {
		isDue := u.currentPhase().mechanicOn[i] && f.dueAt[i] <= f.clock
		if isDue && (first == nil || f.dueAt[i] < f.dueAt[first.index]) && u.aim(d, 0) != nil {
			first = d
		}
	}
	return first
}

func (u *Unit) hasActiveMechanic() bool {
	return u.fight != nil && u.fight.cast.deed != nil && u.fight.cast.deed.mechanic
}

func (u *Unit) triggerMechanic(instinct.Call) instinct.Status {
	d := u.dueMechanic()
	if d == nil || !u.begin(d) {
		return instinct.Failure
	}
	f := u.fight
	if f.dueAt[d.index] = notAgain; d.every > 0 {
		f.dueAt[d.index] = f.clock + d.every
	}
	u.goOnCasting()
	return instinct.Success
}

func (u *Unit) executeMechanic(instinct.Call) instinct.Status {
	if !u.hasActiveMechanic() {
		return instinct.Failure
	}
	return u.goOnCasting()
}

// dropMechanic cancels one that is under way. It does not count as ended.
func (u *Unit) dropMechanic() {
	if u.hasActiveMechanic() {
		u.fight.cast = cast{}
	}
}
