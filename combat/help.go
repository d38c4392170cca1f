package combat

// defaultHelpM is how far a call carries if the tree does not say.
const defaultHelpM = 15

// callForHelp alerts the creature's kind, once in a fight. The call goes out
// after the tick, by when a tree that calls first has also picked its target.
func (u *Unit) callForHelp(withinM float64) {
	if f := u.remember(); !f.called && !u.evading {
		u.later(step{do: alert, fight: f, number: withinM})
	}
}

func alert(u *Unit, s step) {
	enemy := u.Target()
	if enemy == nil || u.fight.called {
		return
	}
	u.fight.called = true
	for _, other := range u.world.around(u.at, s.number, u.isHeardBy) {
		// One whom an earlier answer has drawn in, with its group, has heard the call too.
		if other.joinIn(enemy) != nil {
			u.world.emit(Event{Kind: HelpEvent, Unit: other, Other: u})
			other.setTarget(enemy)
			other.showTarget()
		}
	}
}

func (u *Unit) isHeardBy(other *Unit) bool {
	return other != u && other.kind != nil && !other.kind.boss && len(other.table()) == 0 &&
		other.kind.record.VeneryCategory == u.kind.record.VeneryCategory && !u.isEnemy(other) && !other.isEnemy(u)
}

// joinIn enters the enemy of another creature. One that is drawn into a fight
// this way does not call for help, or a call would run from pack to pack.
func (u *Unit) joinIn(enemy *Unit) *entry {
	wasIdle := !u.engaged()
	e := u.enter(enemy)
	if e != nil && wasIdle {
		u.fight.called = true
	}
	return e
}
