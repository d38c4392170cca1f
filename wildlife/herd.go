package wildlife

import (
	"math"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/spatial"
)

const (
	flockSearchM = 300 // with none of its kind this near, an animal is alone
	flockRadiusM = 40  // it keeps with those this near
	flockMates   = 12  // but with no more than this many
	companyM     = 10  // it is in company this near to the flock's middle, beyond its spacing
	lonelyLevel  = 0.25
)

// herd is all the animals of one species.
type herd struct {
	members []*Animal
	joined  int
	grid    spatial.Grid // ids are indexes in members
	indexed bool         // for this step
}

// join adds an animal and returns its rank. Ranks follow the golden ratio, so
// that even a few animals divide as a phase's fraction says.
func (h *herd) join(a *Animal) float64 {
	_, rank := math.Modf(0.25 + float64(h.joined)*math.Phi)
	h.members = append(h.members, a)
	h.joined++
	return rank
}

func (h *herd) index() {
	if h.indexed {
		return
	}
	h.grid.Reset()
	for i, a := range h.members {
		if a.presence != absent {
			h.grid.Add(int32(i), a.at.flat())
		}
	}
	h.grid.Build()
	h.indexed = true
}

// eachKin visits the others of its species within a distance, as the tick found
// them, until visit returns false.
func (a *Animal) eachKin(withinM float64, visit func(other *Animal, at spatial.Point) bool) {
	h := a.kind.herd
	h.grid.Within(a.at.flat(), withinM, func(id int32, at spatial.Point) bool {
		return h.members[id] == a || visit(h.members[id], at)
	})
}

func (a *Animal) countKin(withinM float64) float64 {
	count := 0.0
	a.eachKin(withinM, func(*Animal, spatial.Point) bool {
		count++
		return true
	})
	return count
}

// flockMiddle returns the middle of the animal's near kin or, with none near,
// of those farther off.
func (a *Animal) flockMiddle() (spatial.Point, bool) {
	for _, withinM := range [...]float64{flockRadiusM, flockSearchM} {
		var sum spatial.Point
		count := 0.0
		a.eachKin(withinM, func(_ *Animal, at spatial.Point) bool {
			sum, count = sum.Add(at), count+1
			return count < flockMates
		})
		if count > 0 {
			return sum.Scale(1 / count), true
		}
	}
	return spatial.Point{}, false
}

func (a *Animal) followFlock(call instinct.Call) instinct.Status {
	middle, ok := a.flockMiddle()
	if !ok {
		// It gives up, or a machine would try again for ever and do nothing else.
		a.needs[Social] = min(a.needs[Social], lonelyLevel)
		return instinct.Failure
	}
	spacingM := a.kind.species.body.spacingM
	goal := Position{middle.X, middle.Y, a.at.Z}
	a.turn.working[Social] = a.at.distance(goal) <= spacingM+companyM
	a.GoTo(goal.toward(a.at, spacingM), call.Text("gait"))
	return instinct.Running
}
