package wildlife

import (
	"github.com/instinct/instinct"
)

const (
	// seekingLevel is the need past which wandering leads to food, water or
	// company. An animal knows its range, however short its program's senses are.
	seekingLevel  = 0.5
	wanderLegM    = 150 // the longest walk in one direction
	waypointTries = 12
)

// idle names no destination, so that a perch named before it stands.
func (a *Animal) idle(instinct.Call) instinct.Status { return instinct.Running }

func (a *Animal) wander(call instinct.Call) instinct.Status {
	goal := a.wanderGoal()
	if !a.roaming || a.stoppedAt().distance(goal) <= reachM || a.shuns(goal) {
		goal, a.roaming = a.nextWaypoint()
		a.waypoint = goal.flat()
	}
	gait := gaitOf(call)
	if gait == "" && (!a.airborne || a.keepsToWater()) {
		gait = a.population.body.usual.name
	}
	a.GoTo(goal, gait)
	return instinct.Running
}

func (a *Animal) wanderGoal() Position { return Position{a.waypoint.X, a.waypoint.Y, a.home.Z} }

// nextWaypoint returns where to wander next, and false if it found nowhere.
func (a *Animal) nextWaypoint() (Position, bool) {
	if wanted := a.wantedPlace(); wanted != noPlace {
		if !a.isAt(wanted) && !a.avoids(a.world.land.place(wanted).at) {
			return a.wayTo(wanted)
		}
	}
	if a.needs[Social] > seekingLevel && a.tuning.watchesKin {
		if middle, ok := a.flockMiddle(); ok {
			// Half way, since the others may be coming to meet it.
			goal := a.at.plus(middle.Sub(a.at.flat()).Scale(0.5))
			if a.stoppedAt().distance(goal) > reachM && a.canWanderTo(goal) {
				return goal, true
			}
		}
	}
	rangeM := a.population.body.rangeM
	for try := range waypointTries {
		// Later tries stay closer, in case the ground is much smaller than the range.
		legM := wanderLegM / float64(1+try*try)
		goal := a.at.toward(a.randomPoint(a.home, 0, rangeM), legM)
		if a.keepsToWater() {
			goal = a.intoWater(goal)
		}
		if a.canWanderTo(goal) {
			return goal, true
		}
	}
	return a.at, false
}

// wantedPlace returns the food or water that the animal most needs, if any.
func (a *Animal) wantedPlace() placeID {
	hunger, thirst := a.needs[Hunger], a.needs[Thirst]
	best, bestM := noPlace, 0.0
	if hunger > seekingLevel {
		for _, tag := range a.tuning.eats {
			if id, d := a.nearest(a.tagged(tag), safePlace); id != noPlace && (best == noPlace || d < bestM) {
				best, bestM = id, d
			}
		}
	}
	if thirst > seekingLevel && (best == noPlace || thirst > hunger) {
		if id, _ := a.nearest(a.population.waters, safePlace); id != noPlace {
			best = id
		}
	}
	return best
}

func arrival(there bool) instinct.Status {
	if there {
		return instinct.Success
	}
	return instinct.Running
}

func (a *Animal) moveToHome(call instinct.Call) instinct.Status {
	if !a.canGoHome() {
		return instinct.Failure
	}
	return arrival(a.GoTo(a.home, gaitOf(call)))
}

func (a *Animal) flyToNearest(call instinct.Call) instinct.Status {
	among := a.tagged(call.Text("tag"))
	to := a.choose(among, safePlace)
	if to == noPlace {
		if a.world.land.holds(among, a.place) && !a.isAt(a.place) && !a.gaveUp(a.place) && a.threatened(a.place) {
			a.giveUp(a.place) // it looked safe from farther off, and will again
		}
		return instinct.Failure
	}
	return arrival(a.approach(to, gaitOf(call)))
}

func (a *Animal) perchNearest(call instinct.Call) instinct.Status {
	perch := a.choose(a.tagged(call.Text("tag")), safePlace)
	if perch == noPlace && a.keepsToWater() {
		a.stay() // it sits on the water instead
		return instinct.Success
	}
	if perch == noPlace {
		return instinct.Failure
	}
	a.approach(perch, gaitOf(call))
	a.turn.order.perch = true
	return instinct.Success
}

func (a *Animal) takeOff(instinct.Call) instinct.Status {
	if !a.population.body.canFly {
		return instinct.Failure
	}
	a.airborne = true
	return instinct.Success
}

func (a *Animal) landHere(instinct.Call) instinct.Status {
	a.airborne = false
	return instinct.Success
}
