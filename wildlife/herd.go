package wildlife

import (
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
	"github.com/instinct/instinct/internal/world/spatial"
)

const (
	flockSearchM = 300 // with none of its kind this near, an animal is alone
	flockRadiusM = 40  // it keeps with those this near
	flockMates   = 12  // but with no more than this many
	companyM     = 10  // it is in company this near to the flock's middle, beyond its spacing
	lonelyLevel  = 0.25
)

// herd is all the animals with one slug, whatever their params.
type herd struct {
	slug         string
	members      []*Animal // in the order of spawning
	joined       uint32
	massKg       float64          // of the lightest
	listedAsPrey bool             // by some species in the world
	phaseS       uint32           // see coursePhaseS
	glimpses     []glimpse        // beside members, while it is indexed
	flocks       map[square]flock // by Animal.flockSquare
	only         squareFlock      // the entry of flocks while that has just one, as it often does
	hasPredators bool             // some of them may frighten others
	grid         spatial.Grid     // ids are indexes in members; see sorted
	isSorted     atomic.Bool
	sorting      sync.Mutex
	withCover    bool                      // glimpses say who is exposed, which only hunters need to know
	indexed      bool                      // for this step
	note         func(chunk, from, to int) // noteMembers, bound once
	alarms       alarms
}

func (w *World) findHerd(slug string) (index int, found bool) {
	return slices.BinarySearchFunc(w.herds, slug, func(h *herd, slug string) int { return strings.Compare(h.slug, slug) })
}

func (w *World) herdOf(slug string) *herd {
	i, found := w.findHerd(slug)
	if !found {
		h := &herd{slug: slug, phaseS: coursePhaseS(w.seeds.World, slug), flocks: map[square]flock{}}
		h.note = h.noteMembers
		w.herds = slices.Insert(w.herds, i, h)
	}
	return w.herds[i]
}

// rank places the animal in its population; see species.Record.PhasesOn. Ranks
// follow the golden ratio, so that even a few animals divide as a fraction says.
func (a *Animal) rank() float64 {
	_, rank := math.Modf(0.25 + float64(a.ordinal)*math.Phi)
	return rank
}

func (h *herd) index(pool *schedule.Pool, withCover bool) {
	if h.indexed && (h.withCover || !withCover) {
		return
	}
	h.withCover = withCover
	h.grid.Resize(len(h.members))
	h.glimpses = slices.Grow(h.glimpses[:0], len(h.members))[:len(h.members)]
	pool.Run(len(h.members), h.note)
	h.sumFlocks()
	h.isSorted.Store(false)
	h.indexed = true
}

// sorted returns the grid of an indexed herd. The first to ask builds it, since in most steps nobody does.
func (h *herd) sorted() *spatial.Grid {
	if !h.isSorted.Load() {
		h.sorting.Lock()
		defer h.sorting.Unlock()
		if !h.isSorted.Load() {
			h.grid.Build()
			h.isSorted.Store(true)
		}
	}
	return &h.grid
}

// ready indexes the herd, unless its members are on the move and so it is too late.
func (h *herd) ready(w *World, withCover bool) bool {
	if !w.clock.Deciding() {
		h.index(w.clock.Pool(), withCover)
	}
	return h.indexed
}

func (h *herd) noteMembers(_, from, to int) {
	for i := from; i < to; i++ {
		a := h.members[i]
		h.grid.Put(i, a.at.flat(), a.presence != absent)
		a.slot, h.glimpses[i] = int32(i), glimpse{a.at.flat(), h.withCover && a.isExposed(), a.airborne, a.running, a.flocking}
	}
}

// eachKin visits the others of its species within a distance, as the tick found
// them, until visit returns false.
func (a *Animal) eachKin(withinM float64, visit func(other *Animal, at spatial.Point) bool) {
	h := a.population.herd
	if !h.ready(a.world, false) {
		return
	}
	h.sorted().Within(a.at.flat(), withinM, func(id int32, at spatial.Point) bool {
		return h.members[id] == a || visit(h.members[id], at)
	})
}

func (a *Animal) countKin(withinM float64) float64 {
	count := 0.0
	a.readyToSense().eachKin(withinM, func(_ *Animal, at spatial.Point) bool {
		if a.canJoin(at) {
			count++
		}
		return true
	})
	return count
}

// flockMiddle returns the middle of the animal's near kin or, with none near,
// of those farther off.
func (a *Animal) flockMiddle() (spatial.Point, bool) {
	for _, withinM := range [...]float64{flockRadiusM, flockSearchM} {
		var sum, first spatial.Point
		count := 0.0
		a.eachKin(withinM, func(_ *Animal, at spatial.Point) bool {
			if !a.canJoin(at) {
				return true
			}
			if count == 0 {
				first = at
			}
			sum, count = sum.Add(at), count+1
			return count < flockMates
		})
		if count == 0 {
			continue
		}
		if middle := sum.Scale(1 / count); a.canJoin(middle) {
			return middle, true
		}
		return first, true // they stand round something that it cannot enter
	}
	return spatial.Point{}, false
}

// joinKin is follow_flock for an animal whose kind are all busy with something else.
func (a *Animal) joinKin(gait string) instinct.Status {
	middle, ok := a.flockMiddle()
	if !ok {
		// It gives up, or a machine would try again for ever and do nothing else.
		a.needs[Social] = min(a.needs[Social], lonelyLevel)
		return instinct.Failure
	}
	spacingM := a.population.body.spacingM
	goal := Position{middle.X, middle.Y, a.at.Z}
	a.turn.working[Social] = a.at.distance(goal) <= spacingM+companyM
	switch beside := goal.toward(a.at, spacingM); {
	case a.canGoStraight(beside):
		// Half way, since the others may be coming to meet it, and fast ones would swap places for ever.
		if half := a.at.toward(beside, a.at.distance(beside)/2); a.at.distance(half) > spacingM && a.canGoStraight(half) {
			beside = half
		}
		goal = beside
	case a.turn.working[Social]: // near enough, with a wall between
		goal = a.at
	}
	if a.isTooDry(goal) {
		goal = a.at
	}
	a.GoTo(goal, gait)
	return instinct.Running
}
