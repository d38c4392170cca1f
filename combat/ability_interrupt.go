package combat

import "time"

// Interrupt ends a creature's cast if that is interruptible, and reports whether
// it did. The cooldown stays spent. by may be nil.
func (w *World) Interrupt(by, target *Unit) bool {
	w.refresh(by, target)
	if target.ignores(by) {
		return false
	}
	target.addThreat(by, 0)
	c, casting := target.Casting()
	if !casting || !c.Interruptible {
		return false
	}
	target.breakCast(by)
	w.flush()
	return true
}

// Stun ends any cast and stops a unit for a time, and reports whether it did. It
// does nothing during an evade or a transition, and never shortens a stun.
// Keeping a stunned player still is up to the game. by may be nil.
func (w *World) Stun(by, target *Unit, d time.Duration) bool {
	w.refresh(by, target)
	if d <= 0 || target.ignores(by) || target.inTransition() {
		return false
	}
	target.addThreat(by, 0)
	t := target.mutableStatus()
	t.stunnedUntil = max(t.stunnedUntil, w.in(d.Seconds()))
	w.emit(Event{Kind: StunEvent, Unit: target, Other: by, Ends: t.stunnedUntil})
	target.breakCast(by)
	if target.brain != nil {
		target.brain.Stop(target)
	}
	w.flush()
	return true
}

// Stunned reports whether a stun holds the unit.
func (u *Unit) Stunned() bool { return u.now() < u.status.stunnedUntil }

func (u *Unit) breakCast(by *Unit) {
	if c, casting := u.Casting(); casting {
		u.endCast()
		u.world.emit(Event{Kind: InterruptedEvent, Unit: u, Other: by, Name: c.Name})
	}
}
