package wildlife

import (
	"hash/crc32"
	"math"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
	"github.com/instinct/instinct/internal/world/spatial"
)

// A flock is those of a herd that are following it, and whose homes are in neighbouring squares.
// Going by homes means that a flock which has split always joins again. Each member works out the
// same course from the flock's sums, so the cost for each does not grow with the flock.

const (
	cruiseShare    = 0.6 // of its speed, which leaves stragglers the rest to catch up with
	steerS         = 4   // the time constant with which a flock follows its course, and draws together
	headwayS       = 0.2 // fast ones keep this much time between them
	quickestLapS   = 60
	widestRoamM    = 300
	leastSquareM   = 100
	jostlers       = 8    // it makes room for no more than this many at once
	leastFlockStep = 0.05 // of a stride or a metre; for less it stands, so that a flock at rest does not shiver
)

// flock is sums over some members.
type flock struct {
	count      float64
	at, homeAt spatial.Point
}

func (f flock) plus(g flock) flock {
	return flock{f.count + g.count, f.at.Add(g.at), f.homeAt.Add(g.homeAt)}
}

// squareFlock is the sums of one square.
type squareFlock struct {
	at square
	flock
}

// sumFlocks adds up the members that were following in their last turn.
func (h *herd) sumFlocks() {
	clear(h.flocks)
	for i := range h.glimpses {
		if g := &h.glimpses[i]; g.flocking {
			a := h.members[i]
			key := a.flockSquare()
			h.flocks[key] = h.flocks[key].plus(flock{1, g.at, a.home.flat()})
		}
	}
	if len(h.flocks) == 1 {
		for at, f := range h.flocks {
			h.only = squareFlock{at, f}
		}
	}
}

func (a *Animal) roamM() float64 { return min(a.population.body.rangeM, widestRoamM) }

func (a *Animal) flockSquare() square { return a.squareOf(max(a.roamM(), leastSquareM)) }

func (a *Animal) ownFlock() (f flock) {
	own, h := a.flockSquare(), a.population.herd
	if len(h.flocks) == 1 && own == h.only.at {
		return h.only.flock
	}
	for i := range int32(9) {
		f = f.plus(h.flocks[square{own.x + i%3 - 1, own.y + i/3 - 1}])
	}
	return f
}

func (a *Animal) followFlock(call instinct.Call) instinct.Status {
	a.turn.flocking = true
	f, gait := a.ownFlock(), gaitOf(call)
	if middle := f.at.Scale(1 / f.count); f.count > 1 && a.canJoin(middle) {
		a.roamWith(f, middle, gait)
		return instinct.Running
	}
	return a.joinKin(gait)
}

// roamWith moves the animal one step with its flock.
func (a *Animal) roamWith(f flock, middle spatial.Point, gait string) {
	b, here, strideS := &a.population.body, a.at.flat(), a.turn.strideS
	if gait == "" && b.canFly && !a.keepsToWater() {
		gait = flyGait
	}
	speedMS := b.easyMS(gait)
	stepM, gain := speedMS*strideS, min(strideS/steerS, 0.5)
	course, hasCourse := a.flockCourse(f.homeAt.Scale(1/f.count), cruiseShare*speedMS)
	spacingM := max(b.spacingM, headwayS*speedMS)
	outM := here.Distance(middle) - 0.75*spacingM*math.Sqrt(f.count) // beyond the room that the flock needs
	a.turn.working[Social] = outM <= companyM+stepM

	step := a.keepApart(spacingM)
	if outM > 0 {
		step = step.Add(here.Toward(middle, min(gain*outM, stepM)).Sub(here))
	}
	if hasCourse {
		step = step.Add(shortened(course.Sub(middle).Scale(gain), cruiseShare*stepM))
	}
	step = shortened(step, stepM)
	a.stay()
	if step.Length() < leastFlockStep*min(stepM, 1) {
		return
	}
	goal, open := a.swerve(step, middle, a.world.host.Walkable)
	if !open && b.fliesAt(gait) {
		goal, open = a.swerve(step, middle, func(_, _ Position) bool { return true }) // over the wall
	}
	switch {
	case open:
	case outM > companyM: // the host finds the way
		goal = a.level(middle)
	case hasCourse && course.Distance(middle) > companyM:
		goal = a.level(course)
	default:
		return
	}
	a.turn.order = order{given: true, moves: true, goal: goal, gait: gait}
}

func shortened(v spatial.Point, mostM float64) spatial.Point { return spatial.Point{}.Toward(v, mostM) }

// flockCourse returns the place that a flock makes for now. That travels round the range on two circles,
// one riding on the other, so the flock never stops and never flies the same lap twice.
func (a *Animal) flockCourse(centre spatial.Point, speedMS float64) (spatial.Point, bool) {
	const large, small, turns = 0.5, 0.35, 1 - math.Phi // the circles' radii in ranges; the small one's turns for one of the large
	w, rangeM := a.world, a.roamM()
	if a.keepsToWater() {
		water, _ := a.population.waterNear(a.level(centre))
		rangeM = min(rangeM, float64(water.radiusM))
		centre = water.at.flat().Toward(centre, float64(water.radiusM)-rangeM)
	}
	perS := min(speedMS/(max(rangeM, reachM)*(large-turns*small)), 2*math.Pi/quickestLapS)
	nowS := float64(w.Time().UnixMilli())/1000 + float64(a.population.herd.phaseS)
	offset := spatial.Polar(large*rangeM, perS*nowS).Add(spatial.Polar(small*rangeM, turns*perS*nowS))
	for _, share := range [...]float64{1, 0.7, 0.4, 0.2} { // less, where the ground is cramped
		if at := centre.Add(offset.Scale(share)); a.canRoamTo(a.level(at)) {
			return at, true
		}
	}
	return centre, false
}

// coursePhaseS sets the flocks of different species, and of different worlds, on different courses.
func coursePhaseS(seed uint64, slug string) uint32 {
	return uint32(schedule.Scramble(seed + uint64(crc32.ChecksumIEEE([]byte(slug)))))
}

// keepApart returns a step away from those of its kind that are too close.
func (a *Animal) keepApart(spacingM float64) (step spatial.Point) {
	here, count := a.at.flat(), 0
	own := spatial.Polar(1, float64(a.ordinal)*goldenAngle) // which parts those that are on one point, or in a crush
	a.eachKin(spacingM, func(_ *Animal, at spatial.Point) bool {
		away, distanceM := own, here.Distance(at)
		if distanceM > 0 {
			away = here.Sub(at).Scale(1 / distanceM)
		}
		step, count = step.Add(away.Scale(0.35*(spacingM-distanceM))), count+1
		return count < jostlers
	})
	if count == jostlers {
		return own.Scale(spacingM * (0.5 + a.brain.Random()))
	}
	return step
}

// swerve bends a step round a threat or an obstacle ahead, to the side that the animal is on, so that
// a flock parts. It returns false if no bend will do.
func (a *Animal) swerve(step, middle spatial.Point, isOpen func(from, to Position) bool) (Position, bool) {
	// It never bends back, since its next step would undo that.
	const bend, bendsAtWall, bendsAtThreat, stepsAhead = math.Pi / 8, 3, 4, 2
	here, waryM := a.at.flat(), a.tuning.waryM
	threat, threatM := a.threatNear(a.at, waryM+stepsAhead*step.Length())
	bends, pivot := bendsAtWall, middle
	if threatM < math.Inf(1) {
		bends, pivot = bendsAtThreat, threat.flat()
	}
	side, heading := math.Copysign(bend, step.Cross(here.Sub(pivot))), math.Atan2(step.Y, step.X)
	for i := range 2*bends + 1 {
		bent := step
		if i > 0 {
			bent = spatial.Polar(step.Length(), heading+side*float64((i+1)/2*(i%2*2-1)))
		}
		ahead := here.Add(bent.Scale(stepsAhead))
		nears := threatM < math.Inf(1) && threat.flat().DistanceToSegment(here, ahead) < min(waryM, threatM)
		if !nears && isOpen(a.at, a.level(ahead)) && (!a.isAfloat() || a.population.isWetLine(a.at, a.at.plus(bent))) {
			return a.at.plus(bent), true
		}
	}
	return a.at, false
}
