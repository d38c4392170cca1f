package wildlife

import (
	"slices"

	"github.com/instinct/instinct/internal/world/species"
)

// presence says whether the season has an animal active, dormant or away.
type presence uint8

const (
	active presence = iota
	dormant
	absent
	leaving   // on its way off its range
	returning // on its way home
)

// Seasons names the seasonal phases that the animal is in.
func (a *Animal) Seasons() []string {
	var names []string
	for i, phase := range a.population.species.record.Seasonal.Phases {
		if a.phases.Has(i) && !slices.Contains(names, phase.Name) {
			names = append(names, phase.Name)
		}
	}
	return names
}

func (a *Animal) inSeason(name string) bool {
	return a.phases&a.population.species.record.PhasesNamed(name) != 0
}

// beginDay brings the animal's phases up to date, on its first tick and at
// each local midnight.
func (a *Animal) beginDay() {
	s, first, newDay := a.population.species, a.day == 0, species.Day(a.day) != a.world.day
	a.day, a.phasesStale = int16(a.world.day), false
	phases := a.phasesOfDay()
	a.announcePhases(a.phases&^phases, phases, phaseEndedCommand)
	a.announcePhases(phases&^a.phases, a.phases, phaseBeganCommand)
	a.phases = phases

	if next := s.tunings[phases&s.withParams]; next != a.tuning {
		a.tuning = next
		a.brain.Switch(a, next.program)
		for n, lowered := range next.lowers {
			if !lowered && Need(n) != Fear && !first {
				a.needs[n] = 0
			}
		}
	}
	if first {
		a.seedNeeds()
		a.startInWater()
	}
	overdue := newDay && !first // a journey that has not ended by midnight is taken as made
	switch away := a.staysAway(first); {
	case away && (first || a.presence == absent || a.presence == leaving && overdue):
		a.setPresence(absent)
	case away:
		a.setPresence(leaving)
	case (a.presence == absent || a.presence == leaving) && phases&s.dormancy == 0, a.presence == returning && !overdue:
		a.setPresence(returning)
	case phases&s.dormancy != 0:
		a.setPresence(dormant)
		if first && a.standingGoal != noPlace {
			a.startAt(a.standingGoal) // it reached its shelter before the run began
		}
	default:
		a.setPresence(active)
	}
}

// phasesOfDay returns the phases that its species gives the animal on its day.
func (a *Animal) phasesOfDay() species.PhaseSet {
	if a.day == 0 {
		return 0
	}
	pop := a.population
	phases := pop.species.record.PhasesOn(species.Day(a.day), a.world.location.Region, a.rank())
	if pop.byTriggers {
		phases &^= pop.species.dormancy
	}
	if pop.triggered && a.rank() < pop.dormantShare {
		phases |= pop.species.record.Triggered
	}
	return phases
}

func (a *Animal) startAt(id placeID) {
	if a.staysWetAt(id) {
		a.at, _ = a.wayTo(id)
	} else {
		a.at = a.world.land.place(id).at
	}
}

// announcePhases reports the changed phases, but not one whose name is carried
// on by another, as when a record splits a season in two.
func (a *Animal) announcePhases(changed, others species.PhaseSet, change commandKind) {
	record := a.population.species.record
	for i := range record.Seasonal.Phases {
		name := record.Seasonal.Phases[i].Name
		if changed.Has(i) && record.PhasesNamed(name)&others == 0 {
			a.emit(change, name)
			others |= 1 << i
		}
	}
}

func (a *Animal) setPresence(p presence) {
	if p == a.presence {
		return
	}
	if a.presence == active {
		a.brain.Stop(a)
	}
	a.endHunt()
	a.leaveSpot()
	was := a.presence
	a.presence, a.standingGoal = p, noPlace
	a.airborne, a.running, a.flocking = false, false, false
	switch {
	case p == dormant:
		a.standingGoal, _ = a.nearest(a.population.shelters, anyPlace)
	case p == leaving:
		a.waypoint, a.roaming = a.rangeEdge(a.winterBearing()).flat(), false
	case p == returning && was == absent && a.at.distance(a.home) <= reachM: // it was away when the run began
		a.at = a.rangeEdge(a.winterBearing())
	}
}
