package wildlife

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/spatial"
)

// A patch holds mealsPerShare meals for each of its shares, and each share grows
// one back in regrowth. That is more than any one animal eats.
const (
	mealsPerShare = 12
	regrowth      = 5 * time.Minute
)

// placeID is a place's number, in the order of adding.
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
	count   int
	grid    spatial.Grid
	widestM float64
	stale   bool // its places have changed since grid was built
}

// page holds places. Unlike one long slice, pages grow without being copied,
// which for millions of places would double the memory.
type page struct {
	places [pageSize]place
	layers [pageSize]int32 // each one's layer.id, or noLayer
}

const (
	pageSize = 2048
	noLayer  = 0 // that of nowhere, and of a removed place
)

// land is all resources.
type land struct {
	pages   []*page
	end     placeID // the next to be added
	indexed placeID // those before it are in their layer's grid
	layers  []*layer
	byTag   map[string]*layer
	stale   bool // some layer is

	holes     int // removed places that still have a number
	forgotten int // how many of those no animal refers to
}

func newLand() land { return land{pages: []*page{{}}, end: nowhere + 1, byTag: map[string]*layer{}} }

func (l *land) place(id placeID) *place   { return &l.pages[id/pageSize].places[id%pageSize] }
func (l *land) layerID(id placeID) *int32 { return &l.pages[id/pageSize].layers[id%pageSize] }
func (l *land) has(id placeID) bool       { return *l.layerID(id) != noLayer }
func (l *land) layerOf(id placeID) *layer { return l.layers[*l.layerID(id)-1] }

func (l *land) resource(id placeID) Resource {
	p := l.place(id)
	return Resource{l.layerOf(id).tag, p.at, float64(p.radiusM)}
}

func (l *land) add(r Resource, shares float64) placeID {
	into := l.byTag[r.Tag]
	if into == nil {
		into = &layer{tag: r.Tag, id: int32(len(l.layers) + 1)}
		l.layers, l.byTag[r.Tag] = append(l.layers, into), into
	}
	id := l.end
	if l.end++; int(id/pageSize) == len(l.pages) {
		l.pages = append(l.pages, &page{})
	}
	*l.place(id), *l.layerID(id) = place{at: r.At, radiusM: float32(max(r.RadiusM, 0)), shares: float32(shares)}, into.id
	into.count++
	into.stale, l.stale = true, true
	return id
}

func (l *land) remove(id placeID) {
	from := l.layerOf(id)
	from.count--
	from.stale, l.stale, *l.layerID(id) = true, true, noLayer
	l.holes++
}

// find returns the first place with a tag at exactly a position.
func (l *land) find(tag string, at Position) placeID {
	in := l.byTag[tag]
	if in == nil {
		return nowhere
	}
	matches := func(id int32) bool { return *l.layerID(placeID(id)) == in.id && l.place(placeID(id)).at == at }
	if id, _, ok := in.grid.Nearest(at.flat(), 0, matches); ok {
		return placeID(id)
	}
	for id := l.indexed; id < l.end; id++ {
		if matches(int32(id)) {
			return id
		}
	}
	return nowhere
}

// compact closes the holes, and returns each place's new number by its old one.
func (l *land) compact() []placeID {
	moved, end := make([]placeID, l.end), nowhere+1
	for id := end; id < l.end; id++ {
		if l.has(id) {
			*l.place(end), *l.layerID(end), moved[id] = *l.place(id), *l.layerID(id), end
			end++
		}
	}
	l.pages = slices.Delete(l.pages, int(end-1)/pageSize+1, len(l.pages))
	l.end, l.holes = end, 0
	for _, layer := range l.layers {
		layer.stale = true
	}
	return moved
}

// index readies changed layers for queries, and reports whether there were any.
func (l *land) index() bool {
	if !l.stale {
		return false
	}
	for _, layer := range l.layers {
		if layer.stale {
			layer.grid.Reset()
			layer.grid.Grow(layer.count)
			layer.widestM = 0
		}
	}
	for id := nowhere + 1; id < l.end; id++ {
		if l.has(id) && l.layerOf(id).stale {
			layer, p := l.layerOf(id), l.place(id)
			layer.grid.Add(int32(id), p.at.flat())
			layer.widestM = max(layer.widestM, float64(p.radiusM))
		}
	}
	var scratch spatial.Scratch
	for _, layer := range l.layers {
		if layer.stale {
			layer.grid.BuildWith(&scratch)
			layer.stale = false
		}
	}
	l.stale, l.indexed = false, l.end
	return true
}

// holds reports whether a place is in one of the layers.
func (l *land) holds(among []*layer, id placeID) bool {
	return id != nowhere && slices.Contains(among, l.layerOf(id))
}

// nearest returns the accepted place whose edge is closest, and that distance.
func (l *land) nearest(among []*layer, from Position, accept func(int32) bool) (placeID, float64) {
	best, bestM := nowhere, math.Inf(1)
	for _, layer := range among {
		id, _, ok := layer.grid.Nearest(from.flat(), bestM+layer.widestM, accept)
		if !ok {
			continue
		}
		if d := l.place(placeID(id)).edgeM(from); d < bestM {
			best, bestM = placeID(id), d
		}
		if float64(l.place(placeID(id)).radiusM) == layer.widestM {
			continue
		}
		// A wider place may reach closer from farther away.
		layer.grid.Within(from.flat(), bestM+layer.widestM, func(id int32, _ spatial.Point) bool {
			if d := l.place(placeID(id)).edgeM(from); d < bestM && accept(id) {
				best, bestM = placeID(id), d
			}
			return bestM > 0
		})
	}
	return best, bestM
}
