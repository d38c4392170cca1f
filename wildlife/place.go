package wildlife

import (
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// A patch holds mealsPerShare meals for each of its shares, and each share grows
// one back in regrowth. That is more than any one animal eats.
const (
	mealsPerShare = 12
	regrowth      = 5 * time.Minute
)

// placeID is a place's number, in the order of adding.
type placeID int32

const noPlace placeID = 0

// place is a resource in the world, as read from its page. At 32 bytes it stays in registers.
type place struct {
	at      Position
	radiusM float32
	shares  float32
}

// entry is where one who comes from a place stops: a little inside the edge.
func (p place) entry(from Position) Position { return p.at.toward(from, 0.9*float64(p.radiusM)) }

// mealTime is how long one meal takes to grow back.
func (p *pattern) mealTime() time.Duration { return time.Duration(float32(regrowth) / p.shares) }

func (s *places) hasMeal(id placeID, now time.Duration) bool {
	fullAt := s.plot(id).fullAt
	return fullAt <= now || fullAt-now+s.pattern(id).mealTime() <= mealsPerShare*regrowth
}

// places stores resources in 28 bytes each, since a generated habitat has
// several for each animal. Unlike one long slice, pages grow without being copied.
type places struct {
	pages    []page
	end      placeID   // the next to be added
	patterns []pattern // the first is that of nowhere, and of a removed place
	numbers  map[pattern]int32
}

const pageSize = 2048

type page struct {
	*columns
	heights *[pageSize]float64 // nil while all are 0
}

// columns is a whole number of the allocator's 8 KiB pages.
type columns struct {
	plots    [pageSize]plot
	patterns [pageSize]int32
}

type plot struct {
	at spatial.Point
	// fullAt is when all that has been eaten will have grown back, so that
	// growing takes no work.
	fullAt time.Duration
}

// pattern is what many places have in common.
type pattern struct {
	layer           *layer
	radiusM, shares float32
}

func newPlaces() places {
	return places{pages: []page{{columns: &columns{}}}, end: noPlace + 1, patterns: make([]pattern, 1), numbers: map[pattern]int32{}}
}

func (s *places) plot(id placeID) *plot {
	return &s.pages[uint32(id)/pageSize].plots[uint32(id)%pageSize]
}
func (s *places) number(id placeID) *int32 {
	return &s.pages[uint32(id)/pageSize].patterns[uint32(id)%pageSize]
}
func (s *places) pattern(id placeID) *pattern { return &s.patterns[*s.number(id)] }
func (s *places) has(id placeID) bool         { return *s.number(id) != 0 }
func (s *places) layerOf(id placeID) *layer   { return s.pattern(id).layer }

func (s *places) place(id placeID) place {
	page, i := &s.pages[uint32(id)/pageSize], uint32(id)%pageSize
	at, pattern, z := page.plots[i].at, &s.patterns[page.patterns[i]], 0.0
	if page.heights != nil {
		z = page.heights[i]
	}
	return place{Position{at.X, at.Y, z}, pattern.radiusM, pattern.shares}
}

// edgeM is the distance to a place's edge, and 0 inside it.
func (s *places) edgeM(id placeID, from Position) float64 {
	page, i := &s.pages[uint32(id)/pageSize], uint32(id)%pageSize
	if edgeM := from.flat().Distance(page.plots[i].at) - float64(s.patterns[page.patterns[i]].radiusM); edgeM > 0 {
		return edgeM
	}
	return 0
}

func (s *places) append(p place, in *layer) placeID {
	id := s.end
	s.end++
	if int(id/pageSize) == len(s.pages) {
		s.pages = append(s.pages, page{columns: &columns{}})
	}
	*s.plot(id) = plot{at: p.at.flat()}
	s.setPattern(id, pattern{in, p.radiusM, p.shares})
	if page := &s.pages[id/pageSize]; p.at.Z != 0 {
		if page.heights == nil {
			page.heights = new([pageSize]float64)
		}
		page.heights[id%pageSize] = p.at.Z
	}
	return id
}

func (s *places) setPattern(id placeID, p pattern) {
	number, known := s.numbers[p]
	if !known {
		number = int32(len(s.patterns))
		s.patterns, s.numbers[p] = append(s.patterns, p), number
	}
	*s.number(id) = number
}

// share makes a place feed one more animal.
func (s *places) share(id placeID) {
	p := *s.pattern(id)
	p.shares++
	s.setPattern(id, p)
}

// takeMeal reports whether the place, which may have been removed, had one.
func (s *places) takeMeal(id placeID, now time.Duration) bool {
	if !s.has(id) || !s.hasMeal(id, now) {
		return false
	}
	s.plot(id).fullAt = max(s.plot(id).fullAt, now) + s.pattern(id).mealTime()
	return true
}
