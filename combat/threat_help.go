package combat

import (
	"math"
	"slices"
)

// defaultHelpM is how far a call carries if the tree does not say.
const defaultHelpM = 15

// callForHelp alerts the creature's kind, once in a fight. The call goes out
// after the tick, by when a tree that calls first has also picked its target.
func (u *Unit) callForHelp(withinM float64) {
	if f := u.ensureFight(); !f.called && !u.Evading() {
		u.queue(command{kind: cmdAlertAllies, fight: f, withinM: withinM})
	}
}

// call ties a creature that has called for help to those who have answered. They give up with it.
type call struct {
	answerers []*Unit  // of a caller, in the order of spawning
	caller    *Unit    // of one who has answered, while that is in the fight
	home      Position // the caller's
}

func alertNearby(u *Unit, withinM float64) {
	w, enemy := u.world, u.Target()
	if enemy == nil || u.fight.called {
		return
	}
	u.fight.called = true
	start := len(w.reached)
	defer func() { w.reached = w.reached[:start] }()
	for _, other := range w.idleAround(u, withinM) {
		if u.distanceTo(other) <= withinM && u.isHeardBy(other) {
			w.reached = append(w.reached, other)
		}
	}
	for _, other := range w.reached[start:] {
		// An earlier answer may have drawn this one in with its group. It has still heard the call.
		if other.assist(enemy) != nil {
			w.emit(Event{Kind: HelpEvent, Unit: other, Other: u})
			other.setTarget(enemy)
			other.announceTarget()
			linkAnswerer(other, u, u.Home())
		}
	}
}

// earshot names the calls that have nearly the same hearers.
type earshot struct {
	cell     [3]float64
	withinM  float64
	category string
}

// idleAround lists all who might answer a call, and some more. Callers who stand close together share
// the list for the tick, and it shrinks as they are answered. So a dense crowd is searched once.
func (w *World) idleAround(caller *Unit, withinM float64) []*Unit {
	cellM, at := max(withinM/4, 1), caller.at
	key := earshot{[3]float64{math.Floor(at.X / cellM), math.Floor(at.Y / cellM), math.Floor(at.Z / cellM)}, withinM, caller.kind.record.VeneryCategory}
	isBusy := func(u *Unit) bool {
		return !u.inPlay() || u.isPlayer() || u.kind.isBoss() || len(u.table()) > 0 || u.kind.record.VeneryCategory != key.category
	}
	idle, known := w.idle[key]
	if !known {
		idle = w.appendAround(nil, at, withinM+2*cellM, func(u *Unit) bool { return !isBusy(u) })
	}
	w.idle[key] = slices.DeleteFunc(idle, isBusy)
	return w.idle[key]
}

func linkAnswerer(u, caller *Unit, home Position) {
	if !caller.engaged() {
		return
	}
	for _, f := range [...]*fight{u.fight, caller.fight} {
		if f.call == nil {
			f.call = &call{home: f.home}
		}
	}
	u.fight.call.home = home
	u.fight.call.caller, caller.fight.call.answerers = caller, withUnit(caller.fight.call.answerers, u)
}

// releaseAnswerers is for a caller whose fight ends. With giveUp, so does theirs.
func releaseAnswerers(u *Unit, giveUp bool) {
	if u.fight == nil || u.fight.call == nil {
		return
	}
	answerers := u.fight.call.answerers
	u.fight.call.answerers = nil
	for _, other := range answerers {
		if f := other.fight; f != nil && f.call != nil && f.call.caller == u {
			f.call.caller = nil
			if giveUp {
				other.giveUpWithGroup(keepOnReset{})
			}
		}
	}
}

// onLeashM is how much of its leash it takes for one who has answered to reach a place by way of the caller.
func (c *call) onLeashM(at Position) float64 {
	if c.caller == nil {
		return c.home.Distance(at)
	}
	return min(c.home.Distance(at), c.caller.at.Distance(at))
}

// joinFightOf draws a creature into the fight of one that it has healed.
func (u *Unit) joinFightOf(patient *Unit) {
	if u.isPlayer() || u == patient {
		return
	}
	for i := 0; i < len(patient.table()); i++ {
		u.assist(patient.table()[i].who)
	}
	for i := 0; i < len(patient.status.hatedBy); i++ {
		u.assist(patient.status.hatedBy[i])
	}
}

func (u *Unit) isHeardBy(other *Unit) bool {
	return other != u && other.friendly == u.friendly && !u.isEnemy(other) && !other.isEnemy(u) && (!u.kind.rules.WallsStopCalls || u.sees(other))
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
