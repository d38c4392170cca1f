package wildlife

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/world/spatial"
)

// layer is all the places with one tag.
type layer struct {
	tag     string
	count   int
	first   placeID // none of its places comes before this
	grid    spatial.Grid
	widestM float64
	stale   bool // its places have changed since grid was built
}

// land holds all the resources of a world, with an index for each tag.
type land struct {
	places
	indexed placeID // the places before this one are in their layer's grid
	layers  []*layer
	byTag   map[string]*layer
	stale   bool // some layer needs indexing
	changed bool // since the populations last resolved their tags

	removed   int // removed places that still have a number
	forgotten int // how many of those no animal refers to
}

func newLand() land { return land{places: newPlaces(), byTag: map[string]*layer{}} }

func (l *land) resource(id placeID) Resource {
	p := l.place(id)
	return Resource{l.layerOf(id).tag, p.at, float64(p.radiusM)}
}

func (l *land) add(r Resource, shares float64) placeID {
	into := l.byTag[r.Tag]
	if into == nil {
		into = &layer{tag: r.Tag, first: l.end}
		l.layers, l.byTag[r.Tag] = append(l.layers, into), into
	}
	into.count++
	into.stale, l.stale = true, true
	return l.append(place{at: r.At, radiusM: float32(max(r.RadiusM, 0)), shares: float32(shares)}, into)
}

func (l *land) remove(id placeID) {
	from := l.layerOf(id)
	from.count--
	from.stale, l.stale, *l.number(id) = true, true, 0
	l.removed++
}

// find returns the first place with a tag at exactly a position.
func (l *land) find(tag string, at Position) placeID {
	in := l.byTag[tag]
	if in == nil {
		return noPlace
	}
	matches := func(id int32) bool { return l.layerOf(placeID(id)) == in && l.place(placeID(id)).at == at }
	if id, _, ok := in.grid.Nearest(at.flat(), 0, matches); ok {
		return placeID(id)
	}
	for id := l.indexed; id < l.end; id++ {
		if matches(int32(id)) {
			return id
		}
	}
	return noPlace
}

// compact frees the numbers of removed places, and returns each place's new number by its old one.
func (l *land) compact() []placeID {
	moved, kept := make([]placeID, l.end), newPlaces()
	for id := range l.end {
		if l.has(id) {
			moved[id] = kept.append(l.place(id), l.layerOf(id))
			kept.plot(moved[id]).fullAt = l.plot(id).fullAt
		}
	}
	l.places, l.removed = kept, 0
	for _, layer := range l.layers {
		layer.stale, layer.first = true, noPlace
	}
	return moved
}

// index readies changed layers for queries.
func (l *land) index() {
	if !l.stale {
		return
	}
	most := 0
	for _, layer := range l.layers {
		if layer.stale {
			most = max(most, layer.count)
		}
	}
	var all spatial.Grid // each layer in turn, before it is packed
	all.Grow(most)
	for _, layer := range l.layers {
		if !layer.stale {
			continue
		}
		all.Reset()
		layer.widestM, layer.stale = 0, false
		for id := layer.first; id < l.end && all.Len() < layer.count; id++ {
			if p := l.pattern(id); p.layer == layer {
				all.Add(int32(id), l.plot(id).at)
				layer.widestM = max(layer.widestM, float64(p.radiusM))
			}
		}
		all.Build()
		layer.grid.Pack(&all, l.pointOf)
	}
	l.stale, l.changed, l.indexed = false, true, l.end
}

func (l *land) pointOf(id int32) spatial.Point { return l.plot(placeID(id)).at }

// holds reports whether a place is in one of the layers.
func (l *land) holds(among []*layer, id placeID) bool {
	return id != noPlace && slices.Contains(among, l.layerOf(id))
}

// nearest returns the accepted place whose edge is closest, and that distance.
func (l *land) nearest(among []*layer, from Position, accept func(int32) bool) (placeID, float64) {
	best, bestM := noPlace, math.Inf(1)
	for _, layer := range among {
		id, _, ok := layer.grid.Nearest(from.flat(), bestM+layer.widestM, accept)
		if !ok {
			continue
		}
		if d := l.edgeM(placeID(id), from); d < bestM {
			best, bestM = placeID(id), d
		}
		if float64(l.pattern(placeID(id)).radiusM) == layer.widestM {
			continue
		}
		// A wider place may reach closer from farther away.
		layer.grid.Within(from.flat(), bestM+layer.widestM, func(id int32, _ spatial.Point) bool {
			if d := l.edgeM(placeID(id), from); d < bestM && accept(id) {
				best, bestM = placeID(id), d
			}
			return bestM > 0
		})
	}
	return best, bestM
}
