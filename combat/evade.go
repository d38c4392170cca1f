package combat

import "github.com/instinct/instinct"

// spare is what a creature keeps when it leaves a fight.
type spare uint8

const (
	wholly     spare = 0
	keepThreat spare = 1 << iota
	keepWounds
	keepPhase
)

// spareUnless returns what is spared if an action's argument is false.
func spareUnless(c instinct.Call, argument string, what spare) spare {
	if c.Bool(argument) {
		return wholly
	}
	return what
}

// homeM is how near to its home a creature counts as being there.
const homeM = 0.5

func (u *Unit) resetToSpawn(c instinct.Call) instinct.Status {
	keep := spareUnless(c, "clear_threat", keepThreat) | spareUnless(c, "heal_to_full", keepWounds)
	if u.hasFightOrWounds(keep) || u.at.flat().Distance(u.Home().flat()) > homeM {
		u.leash(keep)
	}
	return instinct.Success
}

func (u *Unit) resetBoss(c instinct.Call) instinct.Status {
	keep := spareUnless(c, "heal_to_full", keepWounds) | spareUnless(c, "reset_phase", keepPhase)
	if !u.hasFightOrWounds(keep) || u.hp <= 0 {
		return instinct.Failure
	}
	u.giveUp(keep)
	return instinct.Success
}

func (u *Unit) hasFightOrWounds(keep spare) bool {
	return u.engaged() || u.hp < u.maxHP && keep&keepWounds == 0
}

func (u *Unit) dropThreat(instinct.Call) instinct.Status {
	if len(u.table()) > 0 {
		u.calmSince = u.world.now
		if u.forget(everyone); !u.kind.boss {
			u.giveUp(wholly)
		}
	}
	return instinct.Success
}

// Evade has a creature give up its fight as if its leash had run out, and reports
// whether it was in one. A boss resets at once. Its group follows, as for a leash.
func (w *World) Evade(u *Unit) bool {
	w.refresh(nil, u)
	if !u.engaged() || !u.targetable() {
		return false
	}
	u.leash(wholly)
	w.flush()
	return true
}

// leash is giving up for the leash, or for want of a path. It takes the
// creature's group along.
func (u *Unit) leash(keep spare) {
	if u.giveUp(keep) && u.group != nil {
		u.later(step{do: func(u *Unit, _ step) { u.group.memberLeashed() }})
	}
}

// giveUp has the creature leave its fight, and reports whether that is news.
func (u *Unit) giveUp(keep spare) bool {
	if u.evading || u.hp <= 0 || !u.Alive() {
		return false
	}
	u.evading = true // at once, so that it sees nobody for the rest of its turn
	u.later(step{do: leaveFight, number: float64(keep)})
	return true
}

// leaveFight resets a boss, sends a creature that can walk home, and just calms
// one that cannot.
func leaveFight(u *Unit, s step) {
	if u.evading = false; !u.targetable() {
		return // a blow of this very tick has killed it
	}
	w, keep, home := u.world, spare(s.number), u.Home()
	var kept []entry
	if keep&keepThreat != 0 && !u.kind.boss {
		kept = append(kept, u.table()...)
	}
	if u.fight != nil {
		if len(u.table()) > 0 || u.fight.hadEnemies {
			u.calmSince = w.now
		}
		u.forget(everyone)
		u.showTarget()
	}
	u.fight, u.kiting, u.gated = nil, false, false
	u.dismissAdds()
	if keep&keepPhase == 0 {
		u.phase = 0
	}
	if !u.kind.boss && !u.kind.mobile {
		return
	}
	u.cleanse()
	if keep&keepWounds == 0 {
		u.SetHealth(u.maxHP)
	}
	if u.kind.boss {
		u.brain.Stop(u)
		u.Teleport(home)
		w.emit(Event{Kind: ResetEvent, Unit: u})
		u.group.evade()
		return
	}
	f := u.remember()
	f.on, f.home, f.table, f.called = true, home, kept, true
	for i := range kept {
		kept[i].linked = false // its enemies are out of combat meanwhile
	}
	u.evading, u.out = true, true
	u.leaveTables()
	w.emit(Event{Kind: EvadeEvent, Unit: u})
}

// cleanse ends the unit's effects and its stun.
func (u *Unit) cleanse() {
	if u.ties != nil {
		u.ties.stunnedUntil = 0
		u.endEffects(func(effect) bool { return true })
	}
}

// walkedHome takes the outcome of a step of an evade. One that finds no way is
// put there, or it would be out of every fight for good.
func (u *Unit) walkedHome(status MoveStatus) {
	switch {
	case status == Moving:
		u.fight.stuckSince = never
	case status == Arrived:
		u.later(step{do: comeHome, fight: u.fight})
	case u.stuck():
		u.later(step{fight: u.fight, do: func(u *Unit, s step) {
			u.Teleport(s.fight.home)
			comeHome(u, s)
		}})
	}
}

func comeHome(u *Unit, s step) {
	u.evading, u.out, u.fight = false, false, nil
	u.world.emit(Event{Kind: ResetEvent, Unit: u})
	for _, e := range s.fight.table {
		u.credit(e.who, e.threat)
	}
}
