package wildlife

// caution says which places an animal passes over.
type caution uint8

const (
	anyPlace  caution = iota
	safePlace         // none within its wary distance of a threat
)

// nearest returns the closest place that the animal could go to and use, and how far its edge is.
func (a *Animal) nearest(among []*layer, c caution) (placeID, float64) {
	return a.world.land.nearest(among, a.at, func(id int32) bool { return a.suits(placeID(id), c) })
}

func (a *Animal) suits(id placeID, c caution) bool {
	p := a.world.land.place(id)
	return p.hasMeal(a.world.clock.Now()) && (c == anyPlace || !a.threatened(p.at.toward(a.at, float64(p.radiusM)))) && a.canUse(id)
}

// choose returns the place to go to: the one that the animal was already making
// for, so that a detour does not change its mind, or else the nearest.
func (a *Animal) choose(among []*layer, c caution) placeID {
	if a.world.land.holds(among, a.place) && a.suits(a.place, c) {
		return a.place
	}
	id, _ := a.nearest(among, c)
	return id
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
