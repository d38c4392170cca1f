package wildlife

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/world/spatial"
)

// glimpse is what others can tell of an animal, as the tick found it.
type glimpse struct {
	at                                   spatial.Point
	exposed, airborne, running, flocking bool
}

// isExposed reports whether a hunter could get at the animal.
func (a *Animal) isExposed() bool {
	return a.day != 0 && a.presence == active && !a.hidden && (!a.lyingLow && !a.running || !a.inShelter())
}

func (a *Animal) inShelter() bool { return a.coverM() <= reachM }

// coverM is the distance to the nearest shelter, whether or not the animal has a way there.
func (a *Animal) coverM() float64 {
	_, distanceM := a.world.land.nearest(a.population.shelters, a.stoppedAt(), func(int32) bool { return true })
	return distanceM
}

// glimpse needs the animal's herd to be indexed.
func (a *Animal) glimpse() glimpse { return a.population.herd.glimpses[a.slot] }

// takes reports whether the species hunts those of a slug and a mass.
func (s *Species) takes(slug string, massKg float64) bool {
	if s.record.Prey != nil {
		return slices.Contains(s.record.Prey, slug)
	}
	return s.body.outweighs(massKg)
}

// outweighs reports whether the body frightens one of a mass, whatever its list of prey.
func (b *body) outweighs(massKg float64) bool { return b.predator && b.massKg >= preyRatio*massKg }

func (s *Species) frightens(other *Species) bool {
	return s.body.outweighs(other.body.massKg) || slices.Contains(s.record.Prey, other.record.Slug)
}

func (pop *population) indexPrey() {
	for _, h := range pop.world.herds {
		if pop.species.takes(h.slug, h.massKg) {
			h.index(pop.world.clock.Pool(), true)
		}
	}
}

// nearestPrey returns the closest prey that the animal sees, has a way to and accepts.
func (a *Animal) nearestPrey(withinM float64, accept func(glimpse) bool) (prey *Animal, distanceM float64) {
	distanceM = math.Inf(1)
	for _, h := range a.world.herds {
		if !a.population.species.takes(h.slug, h.massKg) || !h.ready(a.world, true) {
			continue
		}
		id, d, found := h.sorted().Nearest(a.at.flat(), min(withinM, distanceM), func(id int32) bool {
			return h.members[id] != a && accept(h.glimpses[id]) && a.canChase(h.glimpses[id])
		})
		if found && d < distanceM {
			prey, distanceM = h.members[id], d
		}
	}
	return prey, distanceM
}

func (a *Animal) canChase(g glimpse) bool {
	return g.exposed && a.world.host.Sees(a.at, a.level(g.at)) && a.canReach(a.level(g.at))
}

// preyM counts its catch while it eats that, so that a guard on the hunt lets the meal finish.
func (a *Animal) preyM() float64 {
	if a.chase != nil && a.chase.stage == eating {
		return 0
	}
	withinM := math.Inf(1) // a host's condition may ask about any distance
	if a.turn != nil {
		withinM = a.tuning.preySightM
	}
	_, distanceM := a.readyToSense().nearestPrey(withinM, func(glimpse) bool { return true })
	return distanceM
}
