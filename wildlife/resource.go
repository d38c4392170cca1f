package wildlife

import (
	"iter"
	"math"
)

// Resource is a patch of food, water, a perch, a shelter or a nest site. Its tag
// and each species' record decide which.
type Resource struct {
	Tag string
	At  Position
	// RadiusM is its extent. Distances are to its edge, and a wider patch holds
	// more food. NaN counts as 0.
	RadiusM float64
}

// AddResource puts a resource in the world.
func (w *World) AddResource(r Resource) {
	w.beginChange()
	if math.IsNaN(r.RadiusM) {
		r.RadiusM = 0
	}
	r.RadiusM = min(r.RadiusM, math.MaxFloat32) // a place keeps it as a float32
	if r.At.finite() {
		w.land.add(r, max(r.RadiusM/2, 1))
	}
}

// RemoveResource takes out the first resource with r's tag and position, and
// reports whether there was one. Animals that were making for it choose again,
// and a nest on it is lost.
func (w *World) RemoveResource(r Resource) bool {
	w.beginChange()
	id := w.land.find(r.Tag, r.At)
	if id != noPlace {
		w.land.remove(id)
	}
	return id != noPlace
}

// Resources returns the world's resources, in the order of adding.
func (w *World) Resources() iter.Seq[Resource] {
	return func(yield func(Resource) bool) {
		for id := noPlace + 1; id < w.land.end; id++ {
			if w.land.has(id) && !yield(w.land.resource(id)) {
				return
			}
		}
	}
}

// forgetRemovedPlaces clears the animals' references to removed places. Once
// those are many, it also frees their memory.
func (w *World) forgetRemovedPlaces() {
	l := &w.land
	if l.removed == l.forgotten {
		return
	}
	var moved []placeID
	if l.removed > int(l.end)/4 {
		moved = l.compact()
	}
	renewed := func(id placeID) placeID {
		switch {
		case moved != nil:
			return moved[id]
		case l.has(id):
			return id
		}
		return noPlace
	}
	for _, a := range w.animals {
		a.place, a.standingGoal, a.nest = renewed(a.place), renewed(a.standingGoal), renewed(a.nest)
		if a.barred != nil {
			for i, id := range a.barred.places {
				a.barred.places[i] = renewed(id)
			}
		}
	}
	l.forgotten = l.removed
}
