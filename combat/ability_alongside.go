package combat

import "slices"

// An ability that goes alongside never takes the body, so the tree has no part in it.
// The rules start each one that is ready, after the tree's turn.

// updateSideCasts starts and lands them.
func updateSideCasts(u *Unit) {
	f, can := u.fight, &u.kind.can
	if u.hasEnemies() && !u.inScene() {
		for _, a := range u.kind.mechanics {
			if a.alongside() && can.HasMechanics && f.stage == fighting && u.canCast(a) && !u.isSideCasting(a) && u.mechanicIsDue(a) && u.beginCast(a) {
				u.rescheduleMechanic(a)
			}
		}
		for _, a := range u.kind.abilities {
			wanted := a.alongside() && can.Attacks && (a.weight > 0 || a.conditional)
			if wanted && u.canCast(a) && !u.isSideCasting(a) && u.offCooldown(a) && u.conditionAllows(a) && a.someTarget(u) != nil && u.beginCast(a) && a.cooldown.isZero() {
				u.readyAt()[a.index] = u.now() + u.attackInterval() // or it would come in every tick
			}
		}
	}
	landSideCasts(u, "")
}

func (m *mind) isSideCasting(a *ability) bool {
	return m.steps != nil && slices.ContainsFunc(m.steps.sideCasts, func(c cast) bool { return c.ability == a })
}

// landSideCasts lands those of one step whose time has come; "" is for those of no step.
func landSideCasts(u *Unit, step string) {
	f := u.fight
	u.dropSideCasts(func(c *cast) bool { return c.step() == step && u.now() >= c.ends }, func(c cast) {
		if f == u.fight {
			u.noteEnded(c.ability)
		}
		if why := u.hasLostItsTargets(&c); why != "" {
			announceCancel(u, c, why)
			return
		}
		u.queue(command{kind: cmdResolveCast, castIn: f, cast: c})
	})
}

// dropSideCasts takes some off the list, and then calls after for each. That may change the list.
func (m *mind) dropSideCasts(drop func(*cast) bool, after func(cast)) {
	if m.steps == nil || len(m.steps.sideCasts) == 0 {
		return
	}
	var dropped []cast
	m.steps.sideCasts = slices.DeleteFunc(m.steps.sideCasts, func(c cast) bool {
		if drop(&c) {
			dropped = append(dropped, c)
			return true
		}
		return false
	})
	for _, c := range dropped {
		after(c)
	}
}
