package wildlife

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/schedule"
)

// Step plays one tick at the world's time, and then advances that by dt.
// Programs that roll chance are usually written for steps of one second.
// The clock ends 146 years after the start, and a step that would pass that is shortened.
//
// A panic in a host's sensor, action or function goes on to the caller. Part of
// the tick is then unplayed, but the world can be stepped again.
func (w *World) Step(dt time.Duration) {
	w.clock.Step(dt, func() {
		defer func() { w.indexed = false }()
		if w.commandsPending {
			w.applyCommands() // what a panic has left
		}
		w.prepare()
		w.commandsPending = true
		w.clock.Decide(len(w.animals), w.decide)
		w.applyCommands()
	})
}

// prepare drops what has been removed, and fixes all that animals may read while they decide.
func (w *World) prepare() {
	if dtS := w.clock.Dt().Seconds(); dtS != w.dtS {
		w.dtS, w.fearKept = dtS, math.Exp(-dtS/calmS)
	}
	w.forgetRemovedPlaces()
	w.updateContacts()
	w.index()
	if w.rosterChanged {
		w.animals = slices.DeleteFunc(w.animals, func(a *Animal) bool { return a.gone })
		w.rosterChanged = false
	}
	for _, pop := range w.populations {
		if pop.species.watchesPrey {
			pop.indexPrey()
		}
		pop.checkTriggers()
	}
	for _, pop := range w.populations {
		if pop.species.watchesKin {
			pop.herd.index(w.clock.Pool(), false)
		}
	}
	w.turns = schedule.PerChunk(w.turns, len(w.animals))
}

func (w *World) decideChunk(chunk, from, to int) {
	t, i := &w.turns[chunk], from
	defer func() {
		if i < to { // it has panicked
			w.animals[i].turn = nil
		}
	}()
	for t.first = from; i < to; i++ {
		if a := w.animals[i]; !a.dozes() {
			t.animal = uint16(i - from)
			a.takeTurn(t)
		}
	}
}

// applyCommands carries out what the animals have asked for, in the order of spawning.
func (w *World) applyCommands() {
	for i := range w.turns {
		w.turns[i].freeSpots(w)
	}
	for i := range w.turns {
		w.turns[i].apply(w)
	}
	for _, h := range w.herds {
		h.spreadAlarms()
	}
	for i := range w.turns {
		w.turns[i].applyRushes()
	}
	w.commandsPending = false
}
