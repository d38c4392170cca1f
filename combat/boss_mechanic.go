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
func (m *mind) scheduleMechanics(pull bool) {
	f := m.fight
	if pull {
		f.dueAt = make([]time.Duration, len(m.kind.mechanics))
	}
	for i, a := range m.kind.mechanics {
		if pull || len(m.kind.record.Mechanics[i].Phases) > 0 {
			f.dueAt[i] = f.clock + a.first
		}
	}
}

// dueMechanic returns the mechanic that has been due the longest and has a
// target, or nil. In file order, a busy one could keep a later one waiting for ever.
func (u *Unit) dueMechanic() *ability {
	f := u.fight
	if !u.hasEnemies() || f.stage != fighting || u.hasActiveMechanic() {
		return nil
	}
	var first *ability
	for i, a := range u.kind.mechanics {
		isDue := u.currentPhase().mechanicOn[i] && f.dueAt[i] <= f.clock
		if isDue && (first == nil || f.dueAt[i] < f.dueAt[first.index]) && a.pickTarget(u, 0) != nil {
			first = a
		}
	}
	return first
}

func (m *mind) hasActiveMechanic() bool {
	return m.fight != nil && m.fight.cast.ability != nil && m.fight.cast.ability.mechanic
}

func triggerMechanic(u *Unit, _ instinct.Call) instinct.Status {
	a := u.dueMechanic()
	if a == nil || !u.beginCast(a) {
		return instinct.Failure
	}
	f := u.fight
	f.dueAt[a.index] = notAgain
	if a.every > 0 {
		f.dueAt[a.index] = f.clock + a.every
	}
	u.continueCast()
	return instinct.Success
}

func executeMechanic(u *Unit, _ instinct.Call) instinct.Status {
	if !u.hasActiveMechanic() {
		return instinct.Failure
	}
	return u.continueCast()
}

// dropMechanic cancels one that is under way. It does not count as ended.
func (m *mind) dropMechanic() {
	if m.hasActiveMechanic() {
		m.fight.cast = cast{}
	}
}
