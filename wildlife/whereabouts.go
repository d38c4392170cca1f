package wildlife

import "slices"

// World is the world that the animal lives in.
func (a *Animal) World() *World { return a.world }

// Seasons names the seasonal phases that the animal is in.
func (a *Animal) Seasons() []string {
	var names []string
	for i, phase := range a.kind.species.record.Seasonal.Phases {
		if a.phases.Has(i) && !slices.Contains(names, phase.Name) {
			names = append(names, phase.Name)
		}
	}
	return names
}

// Destination is the resource that the animal is making for or using, or the
// place to which it wanders. It is false if there is none.
func (a *Animal) Destination() (Position, bool) {
	switch {
	case a.place != nowhere:
		return a.world.land.place(a.place).at, true
	case a.roaming && a.Activity() == "wander":
		return Position{a.waypoint.X, a.waypoint.Y, a.home.Z}, true
	}
	return Position{}, false
}

// HomeRangeM is how far from its home an animal of the species wanders, in metres.
func (s *Species) HomeRangeM() float64 { return s.body.rangeM }
