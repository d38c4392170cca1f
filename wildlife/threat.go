package wildlife

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

const (
	preyRatio = 5 // a predator frightens animals this many times lighter

	fearEdgeRate  = 0.03  // per second, with a threat at the wary distance
	fearCloseRate = 0.6   // added to that, per second, with a threat at no distance
	calmS         = 20    // the time constant with which fear fades; half that in hiding
	leastFear     = 0.001 // fear below this counts as 0

	// With nobody this far beyond its sight, an animal need not look round for each place at hand.
	calmMarginM = 8

	sightingGap = 30 * time.Second // a threat that was out of sight this long is a new sighting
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
	at      Position
	species *Species
	stalks  bool
	seed    uint32 // of its stalk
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
	for _, h := range w.herds {
		h.massKg, h.hasPredators, h.listedAsPrey = math.Inf(1), false, false
	}
	for _, pop := range w.populations {
		massKg := pop.body.massKg
		t.minPredatorKg, pop.herd.massKg = min(t.minPredatorKg, preyRatio*massKg), min(pop.herd.massKg, massKg)
	}
	for _, pop := range w.populations {
		s := pop.species
		pop.herd.hasPredators = pop.herd.hasPredators || t.frightens(s)
		if s.body.predator {
			t.heaviestKg = max(t.heaviestKg, s.body.massKg)
		}
		for _, slug := range s.record.Prey {
			if i, found := w.findHerd(slug); found {
				w.herds[i].listedAsPrey = true
			}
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

// frightens reports whether anyone in the world may fear a species.
func (t *threats) frightens(s *Species) bool {
	return s.body.predator && s.body.massKg >= t.minPredatorKg || len(s.record.Prey) > 0
}

func (t *threats) noteHunters(_, from, to int) {
	for i := from; i < to; i++ {
		a := t.candidates[i]
		t.hunters[i] = hunter{at: a.at, species: a.population.species}
		if c := a.chase; c != nil && c.stage == stalking {
			t.hunters[i].stalks, t.hunters[i].seed = true, c.seed
		}
		t.predators.Put(i, a.at.flat(), t.frightens(a.population.species) && a.isUpAndAbout())
	}
}

// isUpAndAbout reports whether the animal is up and about. Before its first tick
// that is not known, so it frightens nobody.
func (a *Animal) isUpAndAbout() bool { return a.day != 0 && a.presence == active && !a.lyingLow }

// threatNear returns the nearest threat to the animal that can be seen from a
// place, and its distance, which is infinite if there is none within withinM.
func (a *Animal) threatNear(from Position, withinM float64) (at Position, distanceM float64) {
	t := &a.world.threats
	distanceM = math.Inf(1)
	if len(t.playerList) > 0 {
		if id, d, ok := t.players.Nearest(from.flat(), withinM, func(id int32) bool { return a.fearsPlayer(id, from) }); ok {
			at, distanceM, withinM = t.playerList[id].at, d, d
		}
	}
	if a.hasPredators() {
		if id, d, ok := t.predators.Nearest(from.flat(), withinM, func(id int32) bool { return a.fearsHunter(id, from) }); ok {
			at, distanceM = t.hunters[id].at, d
		}
	}
	return at, distanceM
}

// fearsPlayer reports whether a player is a threat that the animal would see from a place.
func (a *Animal) fearsPlayer(id int32, from Position) bool {
	p := a.world.threats.playerList[id]
	return !p.isInContactWith(a) && a.world.host.Sees(from, p.at)
}

// fearsHunter is fearsPlayer for a predator.
func (a *Animal) fearsHunter(id int32, from Position) bool {
	h := &a.world.threats.hunters[id]
	return h.species.frightens(a.population.species) && a.world.threats.candidates[id] != a && !a.overlooks(h) && a.world.host.Sees(from, h.at)
}

func (a *Animal) hasPredators() bool {
	return a.population.herd.listedAsPrey || a.world.threats.heaviestKg >= preyRatio*a.population.body.massKg
}

// threatened reports whether a place's near edge is within the animal's wary distance of a threat.
func (a *Animal) threatened(id placeID) bool {
	if a.turn != nil && a.turn.calm && a.world.land.edgeM(id, a.at) < calmMarginM {
		return false
	}
	p := a.world.land.place(id)
	t, edge, waryM := &a.world.threats, p.at.toward(a.at, float64(p.radiusM)), a.tuning.waryM
	// A wall may hide the edge and not the part that the animal would stand on, so all parts count.
	watches := func(fears func(int32, Position) bool, id int32) bool {
		for i := 0; i < rimPoints && p.radiusM > 0; i++ {
			if fears(id, p.rim(i)) {
				return true
			}
		}
		return fears(id, edge) || p.radiusM > 0 && fears(id, p.at)
	}
	found := false
	if len(t.playerList) > 0 {
		_, _, found = t.players.Nearest(edge.flat(), waryM, func(id int32) bool { return watches(a.fearsPlayer, id) })
	}
	if !found && a.hasPredators() {
		_, _, found = t.predators.Nearest(edge.flat(), waryM, func(id int32) bool { return watches(a.fearsHunter, id) })
	}
	return found
}

// senseThreats notes the nearest threat, and moves fear accordingly.
func (a *Animal) senseThreats() {
	w, waryM := a.world, a.tuning.waryM
	t, clearM := &w.threats, a.tuning.sightM+calmMarginM
	if t.players.NoneWithin(a.at.flat(), clearM) && (!a.hasPredators() || t.predators.NoneWithin(a.at.flat(), clearM)) {
		a.turn.calm = true
		a.fadeFear()
		return
	}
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
	kept := a.world.fearKept
	if a.turn.strideS != a.world.dtS {
		kept = math.Exp(-a.turn.strideS / calmS)
	}
	if a.hidden {
		kept *= kept
	}
	a.needs[Fear] *= kept
	if a.needs[Fear] < leastFear {
		a.needs[Fear] = 0
	}
}
