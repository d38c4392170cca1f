package combat

import "time"

// Interrupt ends a unit's casts that are interruptible, and reports whether there
// were any. The cooldown stays spent. A player's cast is the game's to end, on the
// event. by may be nil.
func (w *World) Interrupt(by, target *Unit) bool {
	w.refresh(by, target)
	defer w.flush()
	if target.ignores(by) {
		return false
	}
	target.addThreat(by, 0)
	return w.interrupt(by, target)
}

func (w *World) interrupt(by, target *Unit) bool {
	return !target.isImmuneTo("interrupt") && target.breakCasts(by, func(c Cast) bool { return c.Interruptible })
}

// Stun ends any cast and stops a unit for a time, and reports whether it did. It does
// nothing during an evade or a transition or to the immune, and never shortens a stun.
// Keeping a stunned player still is up to the game. by may be nil.
func (w *World) Stun(by, target *Unit, d time.Duration) bool {
	w.refresh(by, target)
	defer w.flush()
	if d <= 0 || target.ignores(by) || target.inTransition() {
		return false
	}
	target.addThreat(by, 0)
	return w.stun(by, target, d)
}

func (w *World) stun(by, target *Unit, d time.Duration) bool {
	if !target.active() || target.inTransition() || target.isImmuneTo("stun") {
		return false
	}
	s := target.mutableStatus()
	s.stunnedUntil = max(s.stunnedUntil, w.in(d.Seconds()))
	w.emit(Event{Kind: StunEvent, Unit: target, Other: by, Ends: s.stunnedUntil})
	target.knockOut(by)
	return true
}

// EndStun frees a unit from Stun, and dispels its effects that stun. It reports whether
// it was stunned. The end of a Stun is told as a StunEvent that ends now.
func (w *World) EndStun(u *Unit) bool {
	w.refresh(nil, u)
	defer w.flush()
	was := u.Stunned()
	if w.Now() < u.status.stunnedUntil {
		u.status.stunnedUntil = 0
		w.emit(Event{Kind: StunEvent, Unit: u, Ends: w.Now()})
	}
	w.dispel(u, func(e *effect) bool { return e.holds.has(stunned) })
	return was
}

// knockOut ends all that the unit is doing by itself.
func (u *Unit) knockOut(by *Unit) {
	u.breakCasts(by, func(Cast) bool { return true })
	if !u.isPlayer() {
		u.brain.Stop(u)
	}
}

// breakCasts ends some of the unit's casts as interrupted, and reports whether there were any.
func (u *Unit) breakCasts(by *Unit, breaks func(Cast) bool) (broke bool) {
	tell := func(name string) {
		broke = true
		if start, untold := u.takeUntoldStart(name); untold {
			u.world.emit(start)
		}
		u.world.emit(Event{Kind: InterruptedEvent, Unit: u, Other: by, Name: name})
		u.hear(happening{event: onInterrupted, name: name, subject: by})
	}
	if c, casting := u.Casting(); casting && breaks(c) {
		if !u.isPlayer() {
			u.endCast()
		}
		tell(c.Name)
	}
	u.dropSideCasts(func(c *cast) bool { return breaks(c.public()) }, func(c cast) {
		u.noteEnded(c.ability)
		tell(c.ability.ID)
	})
	return broke
}
