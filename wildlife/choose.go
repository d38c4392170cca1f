package wildlife

import (
	"fmt"

	"github.com/instinct/instinct/internal/bridge"
)

// caution says which places an animal passes over.
type caution uint8

const (
	anyPlace  caution = iota
	safePlace         // none within its wary distance of a threat
)

// nearest returns the closest place that the animal could go to and use, and how far its edge is.
func (a *Animal) nearest(among []*layer, c caution) (placeID, float64) {
	return a.world.land.nearest(among, a.stoppedAt(), func(id int32) bool { return a.suits(placeID(id), c) })
}

func (a *Animal) suits(id placeID, c caution) bool {
	return a.world.land.hasMeal(id, a.world.clock.Now()) && (c == anyPlace || !a.threatened(id)) && a.canUse(id)
}

// choose returns the place to go to: the one that the animal was already making
// for, so that a detour does not change its mind, or else the nearest.
func (a *Animal) choose(among []*layer, c caution) placeID {
	if a.world.land.holds(among, a.place) {
		if a.suits(a.place, c) {
			return a.place
		}
		if !a.canUse(a.place) && !a.gaveUp(a.place) {
			a.giveUp(a.place) // or two threats could send it to and fro between two places
		}
	}
	id, _ := a.nearest(among, c)
	if id == noPlace && c == anyPlace && bridge.Brain(a.brain).Traced() {
		a.noteBarred(among)
	}
	return id
}

// noteBarred tells a trace of the nearest place that the animal has passed over for want of a way there.
func (a *Animal) noteBarred(among []*layer) {
	id, distanceM := a.world.land.nearest(among, a.stoppedAt(), func(id int32) bool { return !a.canUse(placeID(id)) })
	if id != noPlace {
		bridge.Brain(a.brain).Note(nil, fmt.Sprintf("it has no path to the place %.1f m away", distanceM))
	}
}

// choosePreferringSafe returns a safe place if the animal cares and there is one, and else any.
func (a *Animal) choosePreferringSafe(among []*layer) (id placeID, safe bool) {
	if !a.tuning.avoidsThreats {
		return a.choose(among, anyPlace), true
	}
	if id := a.choose(among, safePlace); id != noPlace {
		return id, true
	}
	return a.choose(among, anyPlace), false
}

// isChased reports whether the animal, in its turn, has a threat within its wary distance.
func (a *Animal) isChased() bool { return a.turn != nil && a.turn.threatM <= a.tuning.waryM }

// nearestBolthole is nearest for a chased animal, which has no time to go round a wall.
func (a *Animal) nearestBolthole(among []*layer) (placeID, float64) {
	return a.world.land.nearest(among, a.stoppedAt(), func(id int32) bool { return a.isBolthole(placeID(id)) })
}

func (a *Animal) isBolthole(id placeID) bool {
	way, _ := a.wayTo(id)
	return a.suits(id, anyPlace) && (a.isAt(id) || a.canGoStraight(way))
}

func (a *Animal) shelterM() float64 {
	shelters := a.readyToSense().population.shelters
	if a.isChased() {
		_, distanceM := a.nearestBolthole(shelters)
		return distanceM
	}
	return a.distanceTo(shelters)
}
