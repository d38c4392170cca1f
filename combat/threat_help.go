package combat

// defaultHelpM is how far a call carries if the tree does not say.
const defaultHelpM = 15

// callForHelp alerts the creature's kind, once in a fight. The call goes out
// after the tick, by when a tree that calls first has also picked its target.
func (u *Unit) callForHelp(withinM float64) {
	if f := u.ensureFight(); !f.called && !u.Evading() {
		u.queue(command{kind: cmdAlertAllies, fight: f, withinM: withinM})
	}
}

func alertNearby(u *Unit, withinM float64) {
	enemy := u.Target()
	if enemy == nil || u.fight.called {
		return
	}
	u.fight.called = true
	for _, other := range u.world.appendAround(nil, u.at, withinM, u.isHeardBy) {
		// An earlier answer may have drawn this one in with its group. It has still heard the call.
		if other.assist(enemy) != nil {
			u.world.emit(Event{Kind: HelpEvent, Unit: other, Other: u})
			other.setTarget(enemy)
			other.announceTarget()
		}
	}
}

func (u *Unit) isHeardBy(other *Unit) bool {
	return other != u && other.inPlay() && !other.isPlayer() && !other.kind.isBoss() && len(other.table()) == 0 &&
		other.kind.record.VeneryCategory == u.kind.record.VeneryCategory && !u.isEnemy(other) && !other.isEnemy(u)
}

// assist enters the enemy of another creature. One that is drawn into a fight
// this way does not call for help, or a call would run from pack to pack.
func (u *Unit) assist(enemy *Unit) *threatEntry {
	wasIdle := !u.engaged()
	e := u.addEnemy(enemy)
	if e != nil && wasIdle {
		u.fight.called = true
	}
	return e
}
