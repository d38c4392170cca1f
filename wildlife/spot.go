package wildlife

import (
	"math"

	"github.com/instinct/instinct/internal/world/schedule"
	"github.com/instinct/instinct/internal/world/spatial"
)

// An animal that stops to feed, drink or rest claims a cell of the ground. If others are there
// already, it steps aside to a free one, and still counts as being where it stopped.

const cellM = 0.4

// spot is an animal's claim, while Animal.settled is set.
type spot struct {
	from spatial.Point // where it stopped
	step [2]int8       // from that cell to its own
}

// spot joins two fields that lie apart in an Animal, where they need no padding.
func (a *Animal) spot() spot { return spot{a.spotFrom, a.spotStep} }

func cellOf(p spatial.Point) square {
	return square{int32(int64(math.Floor(p.X / cellM))), int32(int64(math.Floor(p.Y / cellM)))}
}

func (s spot) cell() square {
	c := cellOf(s.from)
	return square{c.x + int32(s.step[0]), c.y + int32(s.step[1])}
}

// at is a little off the middle of the cell, so that a crowd does not stand in rows.
func (s spot) at() spatial.Point {
	if s.step == [2]int8{} {
		return s.from
	}
	c := s.cell()
	middle := spatial.Point{X: math.Floor(s.from.X/cellM) + float64(s.step[0]) + 0.5, Y: math.Floor(s.from.Y/cellM) + float64(s.step[1]) + 0.5}
	return middle.Add(spatial.Polar(0.15, float64(schedule.Scramble(uint64(c.x)<<32^uint64(c.y))%64))).Scale(cellM)
}

// stoppedAt is where the animal counts as being, when it asks whether it is at a place.
func (a *Animal) stoppedAt() Position {
	if a.settled {
		return a.level(a.spotFrom)
	}
	return a.at
}

// keepSpot ends the turn of an animal that is going nowhere.
func (a *Animal) keepSpot() {
	t := a.turn
	switch {
	case a.stepping:
		to, ok := a.world.host.Move(a, a.level(a.spot().at()), a.population.body.walkMS*t.strideS)
		if ok && to.finite() {
			a.at = to
		}
		a.stepping = ok && a.at.flat() != a.spot().at()
	case !a.settled && (a.place != noPlace || t.working[Warmth]):
		a.queue(spotCommand, 0)
	}
}

// claimSpot looks ever farther out for a free cell, so a crowd of n costs each about log n tries.
func (a *Animal) claimSpot() {
	const tries, triesPerDoubling, mostCells = 64, 10, 80 // a step must fit an int8
	if a.settled {
		return
	}
	taken, from := a.world.spots, a.at.flat()
	a.spotFrom, a.spotStep = from, [2]int8{}
	here, crowded := a.spot().cell(), false
	for i := range int32(9) {
		crowded = crowded || taken[square{here.x + i%3 - 1, here.y + i/3 - 1}]
	}
	stride := int32(math.Ceil(a.population.body.spacingM / 4 / cellM)) // in cells; large animals stand farther apart
	inward := a.wayInward()
	for try := 0; crowded && try < tries; try++ {
		cells := min(float64(stride)*(1+math.Exp2(float64(try)/triesPerDoubling)), mostCells)
		_, share := math.Modf(float64(a.ordinal+uint32(try)) * math.Sqrt2)
		offset := inward.Add(spatial.Polar(cells+inward.Length()*math.Sqrt(share), float64(a.ordinal+uint32(try))*goldenAngle))
		snap := func(at int32, by float64) int8 { return int8((at+int32(by))/stride*stride - at) }
		other := spot{from, [2]int8{snap(here.x, offset.X), snap(here.y, offset.Y)}}
		if to := a.level(other.at()); other.step != [2]int8{} && !taken[other.cell()] && a.canStepTo(to) {
			a.spotStep, a.stepping, crowded = other.step, true, false
		}
	}
	a.settled, a.holdsCell = true, !crowded // with no room, it shares
	if a.holdsCell {
		taken[a.spot().cell()] = true
	}
}

// wayInward is how far into a wide patch a crowd spreads, in cells. Otherwise it would line the rim,
// as only those that drink from the bank should.
func (a *Animal) wayInward() spatial.Point {
	const mostM = 6
	land := &a.world.land
	if !land.has(a.place) || land.holds(a.population.waters, a.place) {
		return spatial.Point{}
	}
	p := land.place(a.place)
	return shortened(p.at.flat().Sub(a.at.flat()), min(float64(p.radiusM)/2, mostM)).Scale(1 / cellM)
}

// goldenAngle spreads any number of directions evenly.
const goldenAngle = 2 * math.Pi * (2 - math.Phi)

func (a *Animal) canStepTo(to Position) bool {
	return a.world.host.Walkable(a.at, to) && !a.shuns(to) && (!a.isAfloat() || a.population.isWetLine(a.at, to))
}

// leaveSpot gives the claim up: at once or, in the animal's turn, when all have decided.
func (a *Animal) leaveSpot() {
	switch {
	case !a.holdsCell:
	case a.turn != nil:
		a.turn.freed = append(a.turn.freed, a.spot().cell())
	default:
		delete(a.world.spots, a.spot().cell())
	}
	a.spotFrom, a.spotStep = spatial.Point{}, [2]int8{}
	a.settled, a.holdsCell, a.stepping = false, false, false
}
