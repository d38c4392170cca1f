package wildlife

import (
	"math"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/escape"
	"github.com/instinct/instinct/internal/world/spatial"
)

// escapeMarginM is how far beyond twice the wary distance flight ends.
const escapeMarginM = 10

// flee runs until the animal is well clear or has no better place, and then it stands and watches.
func (a *Animal) flee(call instinct.Call) instinct.Status {
	if call.Started() && a.world.clock.Now()-a.dangerTime() > threatMemory {
		// It knows of no threat, so it bolts from one that it imagines beside it.
		a.threatAt, a.warnedTime = a.randomPoint(a.at, 1, 1).flat(), a.world.clock.Now()
	}
	here, gait := a.at.flat(), gaitOf(call)
	safeM := 2*a.tuning.waryM + escapeMarginM
	if call.Started() || a.turn.threatM < math.Inf(1) {
		safeM = max(safeM, here.Distance(a.threatAt)+escapeMarginM)
	}
	if call.Started() || a.roaming {
		a.waypoint, a.roaming = here, false
	}
	flies := a.population.body.fliesAt(gait)
	flight := escape.Flight{From: here, SafeM: safeM, Threats: a.threatsAround(2 * safeM), Open: func(from, to spatial.Point) bool {
		if a.isFish() && !a.population.isWetLine(a.level(from), a.level(to)) || a.isTooDry(a.level(to)) {
			return false
		}
		if flies {
			return a.world.host.Standable(a.level(to))
		}
		return a.world.host.Walkable(a.level(from), a.level(to))
	}}
	goal, runs := flight.Choose(a.waypoint)
	a.waypoint = goal
	a.stay()
	if runs {
		a.turn.order = order{given: true, moves: true, urgent: true, goal: a.level(goal), gait: gait}
	}
	return instinct.Running
}

// level returns a place at the animal's height.
func (a *Animal) level(p spatial.Point) Position { return Position{p.X, p.Y, a.at.Z} }

// threatsAround lists where the animal last knew of a threat, and some more that it can see. It looks
// farther than its program does, so that running from one does not lead it to the next.
func (a *Animal) threatsAround(withinM float64) []spatial.Point {
	t, list := &a.world.threats, append(a.turn.threats[:0], a.threatAt)
	add := func(at spatial.Point, counts bool) bool {
		if counts && at != a.threatAt {
			list = append(list, at)
		}
		return len(list) < escape.MostThreats
	}
	t.players.Within(a.at.flat(), withinM, func(id int32, at spatial.Point) bool { return add(at, a.fearsPlayer(id, a.at)) })
	if len(list) < escape.MostThreats && a.hasPredators() {
		t.predators.Within(a.at.flat(), withinM, func(id int32, at spatial.Point) bool { return add(at, a.fearsHunter(id, a.at)) })
	}
	return list
}
