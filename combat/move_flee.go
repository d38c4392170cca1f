package combat

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/escape"
	"github.com/instinct/instinct/internal/world/spatial"
)

// flight is the way out that a creature has chosen. It keeps to that, or it would turn round in every tick.
type flight struct {
	goal     Position
	hasGoal  bool
	replanAt time.Duration
	// corneredM is how far the nearest enemy was when it found no way on, or 0. It then runs only for a better place.
	corneredM float64
}

const (
	// leastSafeM is how far one who flees plans to get, and leadM how far beyond where it is.
	leastSafeM, leadM = 20, 4
	// replanEvery spaces out the searches of one that is hemmed in, each of which asks the host about many ways.
	replanEvery = 500 * time.Millisecond
)

// flee runs from its enemies. With nowhere to go, it strikes back if it can.
func flee(u *Unit, _ instinct.Call) instinct.Status {
	if u.Target() == nil {
		return instinct.Failure
	}
	if !u.runFromEnemies(0) {
		u.attack(true)
	}
	return instinct.Running
}

// fleeFromTarget runs until the creature would not turn straight round again. Cornered, it leaves its tree to fight.
func fleeFromTarget(u *Unit, c instinct.Call) instinct.Status {
	if u.Target() == nil {
		return instinct.Failure
	}
	safeM := max(c.Number("flee_distance"), u.kind.record.AI.AggroRangeM)
	if !slices.ContainsFunc(u.table(), func(e threatEntry) bool { return u.distanceTo(e.who) <= safeM }) {
		return dropThreat(u, c)
	}
	if !u.runFromEnemies(safeM) {
		return instinct.Failure
	}
	return instinct.Running
}

// runFromEnemies orders a step away from them all, and reports whether there is one.
func (u *Unit) runFromEnemies(safeM float64) bool {
	var room [escape.MostThreats]spatial.Point
	if !u.runFrom(u.appendThreats(room[:0], math.Inf(1)), safeM, toStation, nil) {
		return false
	}
	if u.fight.cast.step() == "" && !u.treeMustWait() {
		u.cancelCast("abandoned")
	}
	return true
}

// runInFear is the turn of a creature that a fear holds. It stays on its leash, or a long fear would end the fight.
func (u *Unit) runInFear() {
	limitM := max(u.leashM-homeM, u.onLeashM(u.at))
	u.runFrom([]spatial.Point{u.Controls().FleeFrom.flat()}, 0, toHost, func(at Position) bool { return u.onLeashM(at) <= limitM })
}

// runFrom orders a step of a flight, and reports whether there is one. For serves, see findWayOut.
func (u *Unit) runFrom(threats []spatial.Point, safeM float64, why moveReason, serves func(Position) bool) bool {
	if u.speedMS() == 0 {
		return false
	}
	aheadM := max(leadM, u.speedMS()*u.world.clock.Dt().Seconds())
	to, ok := u.findWayOut(Flee, threats, max(safeM, leastSafeM, nearestM(threats, u.at.flat()))+aheadM, serves)
	if ok {
		u.orderMove(moveOrder{why: why, goal: to, speedMS: u.speedMS()})
	}
	return ok
}

// appendThreats appends where the creature's target is, and the nearest of its other enemies within a distance.
// The list has room for escape.MostThreats.
func (u *Unit) appendThreats(list []spatial.Point, withinM float64) []spatial.Point {
	target, from := u.Target(), u.at.flat()
	list = append(list, u.believedPlace(target).flat())
	for _, e := range u.table() {
		at := u.believedPlace(e.who).flat()
		if e.who == target || from.Distance(at) >= withinM {
			continue
		}
		if len(list) < escape.MostThreats {
			list = append(list, at)
			continue
		}
		farthest := 1
		for i := 2; i < len(list); i++ {
			if from.Distance(list[i]) > from.Distance(list[farthest]) {
				farthest = i
			}
		}
		if from.Distance(at) < from.Distance(list[farthest]) {
			list[farthest] = at
		}
	}
	return list
}

func nearestM(threats []spatial.Point, to spatial.Point) float64 {
	least := math.Inf(1)
	for _, at := range threats {
		least = min(least, at.Distance(to))
	}
	return least
}

// findWayOut returns the place to run straight toward, or false if the creature is cornered. serves,
// if not nil, says which places will do.
func (u *Unit) findWayOut(why Purpose, threats []spatial.Point, safeM float64, serves func(Position) bool) (Position, bool) {
	f, host := u.ensureFight(), &u.world.host
	if f.flight == nil {
		f.flight = &flight{}
	}
	way, here := f.flight, u.at.flat()
	arrived := way.hasGoal && here.Distance(way.goal.flat()) <= roundingM
	if u.now() < way.replanAt && !arrived {
		return way.goal, way.hasGoal
	}
	level := func(p spatial.Point) Position { return Position{p.X, p.Y, u.at.Z} }
	asked := 0
	search := escape.Flight{From: here, Threats: threats, SafeM: safeM, Open: func(from, to spatial.Point) bool {
		asked++
		purpose := why
		if from != here {
			purpose = Wander // the host judges a place to run to by the straight way from where the creature is
		}
		if !host.Sees(level(from), level(to)) || serves != nil && !serves(level(to)) {
			return false
		}
		_, ok := host.Place(u, purpose, level(to))
		return ok
	}}
	held := here
	if way.hasGoal {
		held = way.goal.flat()
	}
	goal, found := search.Choose(held)
	switch gapM := nearestM(threats, here); {
	case !found:
		way.corneredM = max(way.corneredM, gapM)
	case nearestM(threats, goal) < way.corneredM+1:
		found = false
	default:
		way.corneredM = 0
		way.goal, found = host.Place(u, why, level(goal))
	}
	way.hasGoal = found
	if asked > 1 {
		way.replanAt = u.now() + replanEvery
	}
	return way.goal, found
}
