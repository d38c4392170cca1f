// Package escape chooses where to run from several threats, among walls. It serves any world's
// flight or kiting, and knows nothing of the ground but whether a straight run is open.
//
// A way is worth the distance from the nearest threat at its end, up to the distance that is safe.
// If it passes nearer to a threat than the runner is now, its worth shrinks in that proportion. So a
// runner slides along a wall, leaves two threats sideways, and prefers a gate to a corner. In a dead
// end it stands while the threat is far off, and runs past when the threat is close.
//
// The caller keeps the goal from one tick to the next, and saves it with the runner:
//
//	flight := escape.Flight{From: at, Threats: seen, SafeM: 30, Open: canRun}
//	goal, ok := flight.Choose(goal) // at first, Choose(at)
//	if !ok {
//		// It is safe already, or cornered: it stands, or turns to fight.
//	}
//
// A goal is given up only for a clearly better one, which is what keeps a runner from turning round
// on every tick. Choose uses no chance, and does not allocate.
package escape

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

const (
	// MostThreats is how many threats are worth passing to a Flight. More only cost time.
	MostThreats = 8

	leastRunM = 0.25 // a shorter run is none
	marginM   = 0.5  // how much more a way must be worth, for the runner to change its mind
	effort    = 0.01 // what each metre of running takes from a way's worth
	halvings  = 8    // in the search for a wall
)

// compass holds the directions that are tried. They do not turn with the threats, so a second leg
// that was planned is found again from where the first ends.
var compass = func() (directions [16]spatial.Point) {
	for i := range directions {
		directions[i] = spatial.Polar(1, 2*math.Pi*float64(i)/float64(len(directions)))
	}
	return directions
}()

// Flight is one runner's situation in one tick.
type Flight struct {
	From    spatial.Point
	Threats []spatial.Point
	// SafeM is how far from every threat is far enough.
	SafeM float64
	// Open reports whether the runner can go straight from one place to another, and stand there.
	// It is asked once on open ground, and a few thousand times for a runner that is hemmed in.
	Open func(from, to spatial.Point) bool
}

// Choose returns the place to run straight toward. held is the goal of the last tick, or From if there
// is none. It returns From and false if no run is better than standing.
func (f *Flight) Choose(held spatial.Point) (goal spatial.Point, ok bool) {
	threat, nowM := f.nearest(f.From)
	if f.SafeM-nowM <= leastRunM {
		return f.From, false
	}
	away := compass[0]
	if nowM > 0 {
		away = f.From.Sub(threat).Scale(1 / nowM)
	}
	straight := f.From.Add(away.Scale(f.SafeM - nowM))
	if f.isIdeal(f.extend(f.start(), straight)) && f.Open(f.From, straight) {
		return straight, true
	}

	best := choice{f.From, nowM + marginM}
	if f.From.Distance(held) > leastRunM && f.Open(f.From, held) {
		w := f.extend(f.start(), held)
		if f.isIdeal(w) {
			return held, true
		}
		if worthM := max(f.worthM(w), f.onwardM(w)); worthM > nowM {
			best = choice{held, worthM + marginM}
		}
	}
	var legs [len(compass) + 1]way
	for i := range legs {
		direction := away
		if i > 0 {
			direction = compass[i-1]
		}
		legs[i] = f.run(f.start(), direction)
		best.consider(legs[i], f.worthM(legs[i]))
	}
	if best.worthM < f.SafeM*(1-2*effort) { // no straight run is safe, so it looks round one bend
		for _, leg := range legs {
			for _, w := range [...]way{leg, f.extend(f.start(), f.From.Add(leg.end).Scale(0.5))} {
				if w.lengthM > leastRunM {
					best.consider(w, f.onwardM(w)-marginM)
				}
			}
		}
	}
	return best.goal, best.goal != f.From
}

// choice is the best goal so far, with the worth that another must beat.
type choice struct {
	goal   spatial.Point
	worthM float64
}

func (c *choice) consider(w way, worthM float64) {
	if w.lengthM > leastRunM && worthM > c.worthM {
		*c = choice{w.end, worthM}
	}
}

// way is a run of straight legs from where the runner is.
type way struct {
	end     spatial.Point
	lengthM float64
	// The distances from the nearest threat: at its start, at its end, and at the closest.
	startM, endM, closestM float64
}

func (f *Flight) start() way {
	_, nowM := f.nearest(f.From)
	return way{end: f.From, startM: nowM, endM: nowM, closestM: nowM}
}

func (f *Flight) extend(w way, to spatial.Point) way {
	for _, threat := range f.Threats {
		w.closestM = min(w.closestM, threat.DistanceToSegment(w.end, to))
	}
	_, w.endM = f.nearest(to)
	w.end, w.lengthM = to, w.lengthM+w.end.Distance(to)
	return w
}

func (f *Flight) worthM(w way) float64 {
	worthM := min(w.endM, f.SafeM)
	if w.closestM < w.startM {
		worthM *= w.closestM / w.startM
	}
	return worthM - effort*w.lengthM
}

// isIdeal reports whether a way ends in safety and never nears a threat.
func (f *Flight) isIdeal(w way) bool {
	const roundingM = 1e-6
	return w.endM >= f.SafeM-roundingM && w.closestM >= w.startM-roundingM
}

// onwardM is the worth of a way with the best of one more leg.
func (f *Flight) onwardM(w way) (worthM float64) {
	for _, direction := range compass {
		worthM = max(worthM, f.worthM(f.run(w, direction)))
	}
	return worthM
}

// run adds a leg in a unit direction, up to a wall or for SafeM. It ends sooner if that is the better
// place, as it is in a corridor with a threat at the far end.
func (f *Flight) run(w way, direction spatial.Point) way {
	openM := f.SafeM
	if !f.Open(w.end, w.end.Add(direction.Scale(openM))) {
		openM = 0
		for i, stepM := 0, f.SafeM/2; i < halvings; i, stepM = i+1, stepM/2 {
			if f.Open(w.end, w.end.Add(direction.Scale(openM+stepM))) {
				openM += stepM
			}
		}
	}
	best := f.extend(w, w.end.Add(direction.Scale(openM)))
	for _, share := range [...]float64{0.5, 0.25} {
		shorter := f.extend(w, w.end.Add(direction.Scale(share*openM)))
		if shorter.endM > best.endM && f.Open(w.end, shorter.end) {
			best = shorter
		}
	}
	return best
}

func (f *Flight) nearest(to spatial.Point) (threat spatial.Point, distanceM float64) {
	distanceM = math.Inf(1)
	for _, t := range f.Threats {
		if d := t.Distance(to); d < distanceM {
			threat, distanceM = t, d
		}
	}
	return threat, distanceM
}
