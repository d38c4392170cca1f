package wildlife

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
)

// Reload loads the species of the same slug from another pack, with the same tuning. If that
// fails it returns s itself with the error, so the result is always fit for [Animal.Switch].
func (s *Species) Reload(from *instinct.Pack) (*Species, error) {
	fresh, err := loadSpecies(s.vocabulary, bridge.Pack(from), s.Slug(), s.layers)
	if err != nil {
		return s, err
	}
	return fresh, nil
}

// Switch turns a live animal into one of another species, usually one that was
// reloaded. Its brain switches as [instinct.Brain.Switch] says. It keeps its place,
// home, nest, calls and memory of threats, and its needs, except those that the new
// program cannot lower. Phases that the change begins or ends are reported in the
// next step, if the new species has their names.
//
// No habitat is grown for it: a resource that is new to it is the host's to add.
func (a *Animal) Switch(to *Species) {
	mustBeLoaded(to)
	w := a.world
	w.beginChange()
	if a.population.species == to || a.gone {
		return
	}
	phases, rising := a.Seasons(), a.tuning.rising()
	a.population, w.rosterChanged = w.populationOf(to), true
	a.sleep.Wake()
	a.fitToSpecies(phases, rising)
	a.brain.Switch(a, a.tuning.program)
}

// needSet has bit n set for Need n. It is part of a save.
type needSet uint8

func (h *habits) rising() (set needSet) {
	for n, lowered := range h.lowers {
		if lowered {
			set |= 1 << n
		}
	}
	return set
}

// fitToSpecies fits the animal to its species, which may have changed since it was in
// these phases and had these needs rising.
func (a *Animal) fitToSpecies(phases []string, rising needSet) {
	s := a.population.species
	a.tuning, a.phases, a.phasesStale = s.tunings[a.phasesOfDay()&s.withParams], 0, true
	for _, name := range phases {
		a.phases |= s.record.PhasesNamed(name)
	}
	lost := rising &^ a.tuning.rising()
	for n := range Need(needCount) {
		if lost&(1<<n) != 0 && n != Fear {
			a.needs[n] = 0
		}
	}
	a.airborne = a.airborne && s.body.canFly
}
