package wildlife

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/spatial"
)

// Resource is a patch of food, water, a perch, a shelter or a nest site. Its tag
// and each species' record decide which.
type Resource struct {
	Tag string
	At  Position
	// RadiusM is its extent. Distances are to its edge, and a wider patch holds
	// more food.
	RadiusM float64
}

// AddResource puts a resource in the world.
func (w *World) AddResource(r Resource) {
	w.land.add(r, max(r.RadiusM/2, 1))
}

// Resources returns the world's resources, in the order of adding.
func (w *World) Resources() iter.Seq[Resource] {
	return func(yield func(Resource) bool) {
		for _, p := range w.land.places[1:] {
			if !yield(Resource{w.land.layers[p.layer].tag, p.at, float64(p.radiusM)}) {
				return
			}
		}
	}
}

// A patch holds mealsPerShare meals for each of its shares, and each share grows
// one back in regrowth. That is more than any one animal eats.
const (
	mealsPerShare = 12
	regrowth      = 5 * time.Minute
)

// placeID is an index in land.places.
type placeID int32

const nowhere placeID = 0

// place is a resource in the world.
type place struct {
	at Position
	// fullAt is when all that has been eaten will have grown back, so that
	// growing takes no work.
	fullAt  time.Duration
	radiusM float32
	shares  float32
	layer   int32
}

func (p *place) edgeM(from Position) float64 { return max(from.distance(p.at)-float64(p.radiusM), 0) }

// mealTime is how long one meal takes to grow back.
func (p *place) mealTime() time.Duration { return time.Duration(float32(regrowth) / p.shares) }

func (p *place) hasMeal(now time.Duration) bool {
	return p.fullAt <= now || p.fullAt-now+p.mealTime() <= mealsPerShare*regrowth
}

func (p *place) takeMeal(now time.Duration) bool {
	if !p.hasMeal(now) {
		return false
	}
	p.fullAt = max(p.fullAt, now) + p.mealTime()
	return true
}

// layer is all the places with one tag.
type layer struct {
	tag     string
	id      int32
	members []placeID
	grid    spatial.Grid
	widestM float64
}

// land is all resources.
type land struct {
	places []place // the first stands for nowhere
	layers []*layer
	byTag  map[string]*layer
	stale  bool // places were added since the grids were built
}

func newLand() land { return land{places: make([]place, 1), byTag: map[string]*layer{}} }

func (l *land) add(r Resource, shares float64) {
	into := l.byTag[r.Tag]
	if into == nil {
		into = &layer{tag: r.Tag, id: int32(len(l.layers))}
		l.layers, l.byTag[r.Tag] = append(l.layers, into), into
	}
	id, radiusM := placeID(len(l.places)), float32(max(r.RadiusM, 0))
	l.places = append(l.places, place{at: r.At, radiusM: radiusM, shares: float32(shares), layer: into.id})
	into.members = append(into.members, id)
	into.widestM = max(into.widestM, float64(radiusM))
	l.stale = true
}

// index readies added places for queries, and reports whether there were any.
func (l *land) index() bool {
	if !l.stale {
		return false
	}
	for _, layer := range l.layers {
		if layer.grid.Len() == len(layer.members) {
			continue
		}
		layer.grid.Reset()
		for _, id := range layer.members {
			layer.grid.Add(int32(id), l.places[id].at.flat())
		}
		layer.grid.Build()
	}
	l.stale = false
	return true
}

// holds reports whether a place is in one of the layers.
func (l *land) holds(among []*layer, id placeID) bool {
	return id != nowhere && slices.Contains(among, l.layers[l.places[id].layer])
}

// nearest returns the accepted place whose edge is closest, and that distance.
func (l *land) nearest(among []*layer, from Position, accept func(int32) bool) (placeID, float64) {
	best, bestM := nowhere, math.Inf(1)
	for _, layer := range among {
		id, _, ok := layer.grid.Nearest(from.flat(), bestM+layer.widestM, accept)
		if !ok {
			continue
		}
		if d := l.places[id].edgeM(from); d < bestM {
			best, bestM = placeID(id), d
		}
		if float64(l.places[id].radiusM) == layer.widestM {
			continue
		}
		// A wider place may reach closer from farther away.
		layer.grid.Within(from.flat(), bestM+layer.widestM, func(id int32, _ spatial.Point) bool {
			if d := l.places[id].edgeM(from); d < bestM && accept(id) {
				best, bestM = placeID(id), d
			}
			return bestM > 0
		})
	}
	return best, bestM
}
