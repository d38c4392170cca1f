package wildlife

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/spatial"
)

const (
	preyRatio = 5 // a predator frightens animals this many times lighter

	fearEdgeRate  = 0.03  // per second, with a threat at the wary distance
	fearCloseRate = 0.6   // added to that, per second, with a threat at no distance
	calmS         = 20    // the time constant with which fear fades; half that in hiding
	leastFear     = 0.001 // fear below this counts as 0

	alarmFear    = 0.6              // what an alarm raises fear to
	alarmM       = 30               // an alarm carries this far, or twice the wary distance if that is more
	sightingGap  = 30 * time.Second // a threat that was out of sight this long is a new sighting
	escapeMargin = 10               // metres beyond twice the wary distance, where flight ends
)

// threats indexes whoever may frighten an animal, as the tick found them.
type threats struct {
	players       spatial.Grid // ids are indexes in people
	playerList    []*Player    // a copy, since a callback may remove one
	predators     spatial.Grid // ids are indexes in candidates and hunters
	candidates    []*Animal    // the members of the herds that have predators
	hunters       []hunter
	minPredatorKg float64 // a lighter predator frightens nobody
	heaviestKg    float64
	note          func(chunk, from, to int) // noteHunters, bound once
}

type hunter struct {
	at     Position
	massKg float64
}

func (t *threats) index(w *World) {
	clear(t.playerList)
	t.playerList = append(t.playerList[:0], w.players...)
	t.players.Reset()
	for i, p := range w.players {
		t.players.Add(int32(i), p.at.flat())
	}
	t.players.Build()

	t.minPredatorKg, t.heaviestKg = math.Inf(1), 0
	for _, pop := range w.populations {
		t.minPredatorKg, pop.herd.hasPredators = min(t.minPredatorKg, preyRatio*pop.species.body.massKg), false
	}
	for _, pop := range w.populations {
		if b := &pop.species.body; t.frightens(b) {
			t.heaviestKg, pop.herd.hasPredators = max(t.heaviestKg, b.massKg), true
		}
	}
	clear(t.candidates)
	t.candidates = t.candidates[:0]
	for _, h := range w.herds {
		if h.hasPredators {
			t.candidates = append(t.candidates, h.members...)
		}
	}
	n := len(t.candidates)
	t.hunters = slices.Grow(t.hunters[:0], n)[:n]
	t.predators.Resize(n)
	w.clock.Pool().Run(n, t.note)
	t.predators.Build()
}

func (t *threats) frightens(b *body) bool { return b.predator && b.massKg >= t.minPredatorKg }

func (t *threats) noteHunters(_, from, to int) {
	for i := from; i < to; i++ {
		a := t.candidates[i]
		b := &a.population.species.body
		t.hunters[i] = hunter{a.at, b.massKg}
		t.predators.Put(i, a.at.flat(), t.frightens(b) && a.isUpAndAbout())
	}
}

// isUpAndAbout reports whether the animal is up and about. Before its first tick
// that is not known, so it frightens nobody.
func (a *Animal) isUpAndAbout() bool { return a.day != 0 && a.presence == active && !a.lyingLow }

// threatNear returns the nearest threat to the animal that can be seen from a
// place, and its distance, which is infinite if there is none within withinM.
func (a *Animal) threatNear(from Position, withinM float64) (at Position, distanceM float64) {
	w, t := a.world, &a.world.threats
	distanceM = math.Inf(1)
	if len(t.playerList) > 0 {
		if id, d, ok := t.players.Nearest(from.flat(), withinM, func(id int32) bool {
			return !t.playerList[id].isInContactWith(a) && w.host.Sees(from, t.playerList[id].at)
		}); ok {
			at, distanceM, withinM = t.playerList[id].at, d, d
		}
	}
	if minPredatorKg := preyRatio * a.population.species.body.massKg; t.heaviestKg >= minPredatorKg {
		if id, d, ok := t.predators.Nearest(from.flat(), withinM, func(id int32) bool {
			return t.hunters[id].massKg >= minPredatorKg && w.host.Sees(from, t.hunters[id].at)
		}); ok {
			at, distanceM = t.hunters[id].at, d
		}
	}
	return at, distanceM
}

// threatened reports whether a place is within the animal's wary distance of a threat.
func (a *Animal) threatened(at Position) bool {
	_, d := a.threatNear(at, a.tuning.waryM)
	return d <= a.tuning.waryM
}

// senseThreats notes the nearest threat, and moves fear accordingly.
func (a *Animal) senseThreats() {
	w, waryM := a.world, a.tuning.waryM
	at, d := a.threatNear(a.at, a.tuning.sightM)
	a.turn.threatM = d
	if d > waryM {
		if d <= a.tuning.sightM {
			a.threatAt, a.warnedTime = at.flat(), w.clock.Now()
		}
		a.fadeFear()
		return
	}
	if w.clock.Now()-a.threatTime > max(sightingGap, w.clock.Dt()) {
		a.alarmDue = true
	}
	a.threatAt, a.threatTime = at.flat(), w.clock.Now()
	if !a.hidden {
		closeness := 1 - d/waryM
		a.needs[Fear] = min(a.needs[Fear]+w.dtS*(fearEdgeRate+fearCloseRate*closeness*closeness), 1)
	}
}

func (a *Animal) fadeFear() {
	if a.needs[Fear] == 0 {
		return
	}
	spans := a.turn.strideS / calmS
	if a.hidden {
		spans *= 2
	}
	a.needs[Fear] *= math.Exp(-spans)
	if a.needs[Fear] < leastFear {
		a.needs[Fear] = 0
	}
}

// warnKin passes a sighting on to the animal's kind nearby. Hearing an alarm
// is not a sighting, so they do not pass it on and an alarm cannot echo.
func (a *Animal) warnKin() {
	a.eachKin(max(alarmM, 2*a.tuning.waryM), func(other *Animal, _ spatial.Point) bool {
		if other.presence == active {
			other.needs[Fear], other.heardAlarm = max(other.needs[Fear], alarmFear), true
			if other.threatTime < a.world.clock.Now() {
				other.threatAt, other.warnedTime = a.threatAt, a.world.clock.Now()
			}
		}
		return true
	})
}

// escapeTurns are the bearings that a fleeing animal tries, in radians from straight away.
var escapeTurns = [...]float64{0, 0.6, -0.6, 1.2, -1.2, 1.6, -1.6, 2.2, -2.2}

// flee runs until the animal is well clear, and then it stands and watches.
func (a *Animal) flee(call instinct.Call) instinct.Status {
	if call.Started() && a.world.clock.Now()-a.dangerTime() > threatMemory {
		// It knows of no threat, so it bolts from one that it imagines beside it.
		a.threatAt, a.warnedTime = a.randomPoint(a.at, 1, 1).flat(), a.world.clock.Now()
	}
	away := a.at.flat().Sub(a.threatAt)
	leftM := 2*a.tuning.waryM + escapeMargin - away.Length()
	if call.Started() || a.turn.threatM < math.Inf(1) {
		leftM = max(leftM, escapeMargin)
	}
	a.stay()
	a.roaming = false
	if leftM <= reachM {
		return instinct.Running
	}
	bearing := math.Atan2(away.Y, away.X)
	for _, strideM := range [...]float64{leftM, leftM / 4} {
		for _, turn := range escapeTurns {
			if goal := a.at.plus(spatial.Polar(strideM, bearing+turn)); a.world.host.Standable(goal) {
				a.turn.order = order{given: true, moves: true, urgent: true, goal: goal, gait: call.Text("gait")}
				return instinct.Running
			}
		}
	}
	return instinct.Running
}

// dangerTime is when the animal last saw or heard of a threat.
func (a *Animal) dangerTime() time.Duration { return max(a.threatTime, a.warnedTime) }
