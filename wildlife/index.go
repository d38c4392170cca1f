package wildlife

// index works out what sensors read: the sky, and where resources and threats are.
// Each step starts with it. Between steps it runs only if the host asks a condition,
// so it must change nothing that the next step would not work out again.
func (w *World) index() {
	w.indexed = true
	w.readSky()
	if w.rosterChanged {
		w.rebuildHerds()
	}
	w.land.index()
	landChanged := w.land.changed
	w.land.changed = false
	for _, pop := range w.populations {
		if landChanged || pop.month != w.month {
			pop.resolveTags()
		}
	}
	for _, h := range w.herds {
		h.indexed = false
	}
	w.threats.index(w)
}

// outdateIndexes follows a change between steps. Within a step, sensors go on
// seeing the world as the step found it.
func (w *World) outdateIndexes() {
	if !w.clock.Stepping() {
		w.indexed = false
	}
}

// readyToSense returns the animal, with its world ready for a sensor to read. Every
// sensor that looks beyond the animal itself starts with it.
func (a *Animal) readyToSense() *Animal {
	if !a.world.indexed {
		a.world.index()
	}
	return a
}
