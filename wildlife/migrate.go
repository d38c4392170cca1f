package wildlife

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

// migrationDays is how many days a population takes to leave, or to come back.
const migrationDays = 4

// staysAway reports whether the animal is to be away today. Each lags behind the dates by days of its own.
func (a *Animal) staysAway(first bool) bool {
	s := a.population.species
	byDates, isAway := a.phases&s.absence != 0, a.presence == absent || a.presence == leaving
	if first || byDates == isAway {
		return byDates
	}
	_, share := math.Modf(float64(a.ordinal) * math.Sqrt2)
	lagged := species.DayOf(a.world.Time().AddDate(0, 0, -int(share*s.migrationDays)))
	return s.record.PhasesOn(lagged, a.world.location.Region, a.rank())&s.absence != 0
}

// rangeEdge returns a place just off the animal's range, toward a bearing if it can get there.
// Where the ground is smaller than the range, it is as far out as there is.
func (a *Animal) rangeEdge(radians float64) Position {
	const bearings, rings = 8, 24
	distanceM := 1.1 * a.population.body.rangeM
	for range rings {
		for i := range bearings {
			turn := 2 * math.Pi / bearings * float64((i+1)/2*(1-i%2*2)) // to each side by turns
			if at := a.home.plus(spatial.Polar(distanceM, radians+turn)); a.canWanderTo(at) {
				return at
			}
		}
		distanceM *= 0.75
	}
	return a.at
}

// winterBearing points to the equator, more or less. +Y is north.
func (a *Animal) winterBearing() float64 {
	return math.Copysign(math.Pi/2, -a.world.location.LatDeg) + a.brain.Random() - 0.5
}

// migrate is the turn of an animal that is leaving or returning.
func (a *Animal) migrate() {
	goal, arrived := a.home, active
	if a.presence == leaving {
		goal, arrived = a.level(a.waypoint), absent
	}
	gait := ""
	if a.population.body.canFly {
		gait = flyGait
	}
	there := a.GoTo(goal, gait)
	a.move()
	if there || a.turn.noWay {
		a.presence, a.airborne = arrived, false
	}
}
