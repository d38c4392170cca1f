package wildlife

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

// Water is the union of a species' water resources, each a disc. In a world with none,
// a swimmer goes about as if all of it were water.

const shoreM = 1e-6 // covers rounding at the water's edge

// keepsToWater reports whether the animal swims and cannot walk.
func (a *Animal) keepsToWater() bool {
	return a.population.body.aquatic && len(a.population.waters) > 0
}

// isFish reports whether it keeps to water, and cannot fly out of it either.
func (a *Animal) isFish() bool { return a.keepsToWater() && !a.population.body.canFly }

func (a *Animal) isAfloat() bool { return a.keepsToWater() && a.population.isWet(a.at) }

// waterNear returns the water whose edge is closest to a position, and how far that is.
func (pop *population) waterNear(at Position) (place, float64) {
	id, distanceM := pop.world.land.nearest(pop.waters, at, func(int32) bool { return true })
	return pop.world.land.place(id), distanceM
}

func (pop *population) isWet(at Position) bool {
	_, distanceM := pop.waterNear(at)
	return distanceM <= shoreM
}

// isWetLine reports whether a straight line is all in water, which may be several discs that overlap.
func (pop *population) isWetLine(from, to Position) bool {
	land, goal := &pop.world.land, to.flat()
	for at := from.flat(); ; {
		leftM, wetM := at.Distance(goal), -1.0 // wetM is how far the water at it reaches along the line
		for _, layer := range pop.waters {
			layer.grid.Within(at, layer.widestM+shoreM, func(id int32, centre spatial.Point) bool {
				radiusM, offset := float64(land.pattern(placeID(id)).radiusM)+shoreM, centre.Sub(at)
				if room := radiusM*radiusM - offset.Dot(offset); room >= 0 {
					alongM := offset.Dot(goal.Sub(at)) / max(leftM, shoreM)
					wetM = max(wetM, alongM+math.Sqrt(alongM*alongM+room))
				}
				return wetM < leftM
			})
		}
		if wetM >= leftM || wetM < reachM {
			return wetM >= leftM
		}
		at = at.Toward(goal, wetM-shoreM)
	}
}

// staysWetAt reports whether the animal uses a place only from the water. A duck
// flies ashore to feed and to nest, and for nothing else.
func (a *Animal) staysWetAt(id placeID) bool {
	land, pop := &a.world.land, a.population
	return a.keepsToWater() && (a.isFish() || land.holds(pop.waters, id) || land.holds(pop.shelters, id) || land.holds(pop.perches, id))
}

// wetWayInto is wayInto for such a place.
func (a *Animal) wetWayInto(p place) (Position, bool) {
	water, _ := a.population.waterNear(p.at)
	for _, way := range [...]Position{p.entry(a.at), p.at, p.at.toward(water.at, float64(p.radiusM))} {
		if a.population.isWet(way) && a.canReach(way) && (a.canGoStraight(way) || a.world.host.Standable(way)) {
			return way, true
		}
	}
	return p.at, false
}

// intoWater returns a position if that is wet, and else a random one in the water nearest to it.
func (a *Animal) intoWater(at Position) Position {
	water, distanceM := a.population.waterNear(at)
	if distanceM <= shoreM {
		return at
	}
	spreadM := min(0.9*float64(water.radiusM), a.population.body.rangeM)
	return a.randomPoint(water.at.toward(at, 0.9*float64(water.radiusM)-spreadM), 0, spreadM)
}

// startInWater moves a swimmer that was spawned ashore, with its home.
func (a *Animal) startInWater() {
	for try := 0; try < waypointTries && a.isTooDry(a.at); try++ {
		if at := a.intoWater(a.at); a.world.host.Standable(at) {
			a.at, a.home = at, at
		}
	}
}

// returnToWater changes the order of a swimmer that would otherwise stay ashore with nothing to do there.
func (a *Animal) returnToWater() {
	t := a.turn
	if t.order.moves && !a.isFish() {
		return
	}
	water, distanceM := a.population.waterNear(a.stoppedAt())
	switch {
	case distanceM <= shoreM:
		a.airborne = false
	case a.isFish() || !t.working[Hunger] && !t.working[Nest] && t.order.place == noPlace:
		t.order = order{given: true, moves: true, goal: water.entry(a.at)}
	}
}

// isTooDry reports whether a position is on land, and the animal keeps to water.
func (a *Animal) isTooDry(at Position) bool { return a.keepsToWater() && !a.population.isWet(at) }

// strands reports whether a move would take a swimmer out of the water, other than through the air.
func (a *Animal) strands(to Position) bool {
	return !a.airborne && a.isAfloat() && !a.population.isWet(to)
}
