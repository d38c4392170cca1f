package wildlife

import (
	"time"

	"github.com/instinct/instinct/internal/world/parallel"
	"github.com/instinct/instinct/internal/world/species"
)

// Step plays one tick at the world's time, and then advances that by dt.
// Programs that roll chance are usually written for steps of one second.
//
// A panic in a host's sensor, action or function goes on to the caller. Part of
// the tick is then unplayed, but the world can be stepped again.
func (w *World) Step(dt time.Duration) {
	if w.stepping {
		panic("wildlife: Step was called during a step")
	}
	w.stepping = true
	defer func() { w.stepping, w.deciding = false, false }()
	if w.unsettled {
		w.settle() // what a panic has left
	}
	w.dt = max(dt, 0)
	w.dtS = w.dt.Seconds()
	w.prepare()
	w.deciding, w.unsettled = true, true
	w.pool.Run(len(w.animals), w.decide)
	w.deciding = false
	w.settle()
	w.now += w.dt
}

// prepare fixes all that animals may read while they decide.
func (w *World) prepare() {
	at := w.Time()
	w.day = species.DayOf(at)
	w.month = w.day.Month()
	w.sunDeg, w.temperatureC = w.host.SunElevationDeg(at), w.host.TemperatureC(at)
	if w.regrouped {
		w.regroup()
	}
	w.forgetRemovedPlaces()
	w.land.index()
	landChanged := w.land.changed
	w.land.changed = false
	for _, k := range w.kinds {
		if landChanged || k.month != w.month {
			k.survey()
		}
		k.herd.indexed = false
	}
	for _, k := range w.kinds {
		if k.species.watchesKin {
			k.herd.index(w.pool)
		}
	}
	w.updateContacts()
	w.threats.index(w)
	if n := parallel.Chunks(len(w.animals)); n > len(w.turns) {
		w.turns = append(w.turns, make([]turn, n-len(w.turns))...)
	}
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
			t.who = uint16(i - from)
			a.live(t)
		}
	}
}

// settle carries out what the animals have asked for, in the order of spawning.
func (w *World) settle() {
	for i := range w.turns {
		w.turns[i].apply(w)
	}
	w.unsettled = false
}
