package wildlife

import (
	"github.com/instinct/instinct"
)

// The places that rest can go to.
const (
	atHome    = "home"
	atShelter = "shelter"
	atNest    = "nest"
)

// goAndWork goes to a place and works at a need there.
func (a *Animal) goAndWork(to placeID, n Need, call instinct.Call) instinct.Status {
	if to == noPlace {
		return instinct.Failure
	}
	if a.approach(to, gaitOf(call)) {
		a.turn.working[n] = true
	}
	return instinct.Running
}

func (a *Animal) eatNearest(call instinct.Call) instinct.Status {
	food, _ := a.choosePreferringSafe(a.tagged(call.Text("tag")))
	if food != noPlace {
		a.turn.food = food
	}
	return a.goAndWork(food, Hunger, call)
}

func (a *Animal) drinkNearest(call instinct.Call) instinct.Status {
	water, _ := a.choosePreferringSafe(a.tagged(call.Text("tag")))
	return a.goAndWork(water, Thirst, call)
}

// buildNest goes on with the animal's own nest once it has one, for as long as
// that is a nest site in season.
func (a *Animal) buildNest(call instinct.Call) instinct.Status {
	sites := a.tagged(call.Text("tag"))
	site := a.nest
	if !a.world.land.holds(sites, site) || !a.canUse(site) {
		site, _ = a.choosePreferringSafe(sites)
	}
	a.turn.site = site
	return a.goAndWork(site, Nest, call)
}

func (a *Animal) incubate(call instinct.Call) instinct.Status {
	if !a.canUse(a.nest) {
		return instinct.Failure
	}
	status := a.goAndWork(a.nest, Nest, call)
	if a.turn.working[Nest] {
		a.turn.working[Warmth] = true
	}
	return status
}

func (a *Animal) rest(call instinct.Call) instinct.Status {
	gait := gaitOf(call)
	switch call.Text("at") {
	case atHome:
		if a.canGoHome() {
			a.GoTo(a.home, gait)
		} else {
			a.stay()
		}
	case atNest:
		if !a.canUse(a.nest) {
			return instinct.Failure
		}
		a.approach(a.nest, gait)
	case atShelter:
		switch shelter, safe := a.choosePreferringSafe(a.population.shelters); {
		case shelter == noPlace && a.keepsToWater():
			a.stay() // open water is shelter enough
		case shelter == noPlace:
			return instinct.Failure
		case safe:
			a.approach(shelter, gait)
		default:
			a.stay() // it rests in the open until the threat has gone
		}
	}
	t := a.turn
	t.lyingLow, t.working[Energy], t.working[Warmth] = true, true, true
	return instinct.Running
}

// shakenLevel is the fear past which an animal hurries to shelter, threat or not.
const shakenLevel = 0.1

// hideNearest bolts for the nearest shelter while a threat is close, and else
// goes to one that is safe.
func (a *Animal) hideNearest(call instinct.Call) instinct.Status {
	shelters := a.tagged(call.Text("tag"))
	chased := a.isChased()
	var shelter placeID
	switch {
	case chased && a.world.land.holds(shelters, a.place) && a.isBolthole(a.place):
		shelter = a.place
	case chased:
		shelter, _ = a.nearestBolthole(shelters)
	}
	if shelter == noPlace {
		shelter, _ = a.choosePreferringSafe(shelters)
	}
	if shelter == noPlace {
		return instinct.Failure
	}
	t := a.turn
	there := a.approach(shelter, gaitOf(call))
	t.order.urgent, t.lyingLow = chased || a.needs[Fear] > shakenLevel, true
	t.working[Fear], t.working[Warmth] = there, there
	return instinct.Running
}
