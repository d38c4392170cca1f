package wildlife

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

// canReach reports whether the animal can get to a position, as far as the host says. Sensors and
// actions both go by it, so that a program is never sent after what it cannot have.
func (a *Animal) canReach(goal Position) bool {
	host := &a.world.host
	switch {
	case a.isFish() && !a.population.isWetLine(a.at, goal):
		return false
	case host.Reaches == nil:
		return true
	case a.population.body.canFly:
		return host.Standable(goal)
	}
	return host.Reaches(a.at, goal)
}

func (a *Animal) canGoStraight(goal Position) bool {
	if a.population.body.canFly {
		return a.world.host.Standable(goal)
	}
	return a.world.host.Walkable(a.at, goal) && (!a.isFish() || a.population.isWetLine(a.at, goal))
}

// mustFly reports whether a flier has no way to a goal on foot or, if it cannot walk, by water.
func (a *Animal) mustFly(goal Position) bool {
	host := &a.world.host
	if a.keepsToWater() && (!a.population.isWetLine(a.at, goal) || !host.Walkable(a.at, goal)) {
		return true
	}
	return host.Reaches != nil && !host.Reaches(a.at, goal) && host.Standable(goal)
}

// isAt reports whether the animal is where it can use a place.
func (a *Animal) isAt(id placeID) bool {
	if a.turn != nil && a.turn.reached == id && id != noPlace {
		return true
	}
	here := a.stoppedAt()
	there := a.world.land.edgeM(id, here) <= reachM && (!a.staysWetAt(id) || a.population.isWet(here))
	if there && a.turn != nil {
		a.turn.reached = id
	}
	return there
}

// wayTo returns where the animal goes to use a place, and false if it has no way there.
func (a *Animal) wayTo(id placeID) (Position, bool) {
	if a.staysWetAt(id) {
		return a.wetWayInto(a.world.land.place(id))
	}
	return a.wayInto(a.world.land.place(id))
}

// wayInto returns where the animal can enter a place: at the near edge or, with something in the way, at
// a fixed part. The near edge shifts during a detour, and could lead it to and fro.
func (a *Animal) wayInto(p place) (Position, bool) {
	entry := p.entry(a.at)
	entry.Z = p.at.Z
	switch {
	case a.world.host.Reaches == nil, a.canGoStraight(entry):
		return entry, true
	case a.canReach(p.at):
		return p.at, true
	}
	for i := 0; i < rimPoints && p.radiusM > 0; i++ {
		if rim := p.rim(i); a.canReach(rim) {
			return rim, true
		}
	}
	return entry, false
}

const rimPoints = 8

// rim returns one of the rimPoints that lie evenly round a place, just inside it.
func (p place) rim(i int) Position {
	return p.at.plus(spatial.Polar(0.9*float64(p.radiusM), 2*math.Pi*float64(i)/rimPoints))
}

// canUse reports whether the animal is at a place, or has a way there.
func (a *Animal) canUse(id placeID) bool {
	if id == noPlace {
		return false
	}
	if a.isAt(id) {
		return true
	}
	goal, ok := a.wayTo(id)
	return ok && !a.gaveUp(id) && !a.cutOff(goal)
}

// canWanderTo reports whether a position will do as the end of a stroll.
func (a *Animal) canWanderTo(goal Position) bool {
	return !a.shuns(goal) && a.canRoamTo(goal)
}

// canRoamTo is canWanderTo for a goal that may lie near a threat.
func (a *Animal) canRoamTo(goal Position) bool {
	return a.world.host.Standable(goal) && !a.isTooDry(goal) && a.canReach(goal) && !a.cutOff(goal)
}

func (a *Animal) canGoHome() bool {
	if a.isTooDry(a.home) {
		return false
	}
	return a.stoppedAt().distance(a.home) <= reachM || !a.hemmedIn() && a.canReach(a.home) && !a.cutOff(a.home)
}

// canJoin reports whether one of its kind at a place counts as company.
func (a *Animal) canJoin(at spatial.Point) bool {
	return !a.hemmedIn() && (a.population.body.canFly || a.canReach(a.level(at)) && !a.cutOff(a.level(at)))
}
