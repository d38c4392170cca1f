package wildlife

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/parallel"
	"github.com/instinct/instinct/internal/species"
)

// World holds animals, players and resources, and moves them through time.
type World struct {
	host   Host
	seed   uint64
	start  time.Time
	region string

	now, dt      time.Duration
	dtS          float64
	day          species.Day
	month        time.Month
	sunDeg       float64
	temperatureC float64

	animals []*Animal
	spawned uint64
	removed bool // some of animals are gone
	kinds   []*kind
	players []*Player
	land    land
	threats threats

	pool   *parallel.Pool
	turns  []turn                    // one for each chunk of animals
	decide func(chunk, from, to int) // decideChunk, bound once
}

// NewWorld returns an empty world.
func NewWorld(config Config) *World {
	w := &World{
		host:   config.Host.withDefaults(config.Location),
		seed:   config.Seed,
		start:  config.Start,
		region: config.Location.Region,
		land:   newLand(),
		pool:   parallel.New(config.Workers),
	}
	w.decide = w.decideChunk
	return w
}

// Time returns the date and time of the step in progress, or else of the next.
func (w *World) Time() time.Time { return w.start.Add(w.now) }

// Spawn adds an animal, whose home is where it appears.
func (w *World) Spawn(s *Species, at Position) *Animal {
	w.spawned++
	a := newAnimal(w.kindOf(s), at, scramble(scramble(w.seed)+w.spawned))
	w.animals = append(w.animals, a)
	return a
}

// Remove halts an animal's program and takes it out of the world.
func (w *World) Remove(a *Animal) {
	if !a.gone {
		a.brain.Stop(a)
		a.gone, w.removed = true, true
	}
}

// Step plays one tick at the world's time, and then advances that by dt.
// Programs that roll chance are usually written for steps of one second.
func (w *World) Step(dt time.Duration) {
	w.dt = max(dt, 0)
	w.dtS = w.dt.Seconds()
	w.prepare()
	w.pool.Run(len(w.animals), w.decide)
	for i := range w.turns {
		w.turns[i].apply(w)
	}
	w.now += w.dt
}

// prepare fixes all that animals may read while they decide.
func (w *World) prepare() {
	at := w.Time()
	w.day = species.DayOf(at)
	w.month = time.Month(w.day / 100)
	w.sunDeg, w.temperatureC = w.host.SunElevationDeg(at), w.host.TemperatureC(at)
	if w.removed {
		w.dropRemoved()
	}
	landChanged := w.land.index()
	for _, k := range w.kinds {
		if landChanged || k.month != w.month {
			k.survey()
		}
		k.herd.indexed = false
	}
	for _, k := range w.kinds {
		if k.species.watchesKin {
			k.herd.index()
		}
	}
	w.updateContacts()
	w.threats.index(w)
	if n := parallel.Chunks(len(w.animals)); n > len(w.turns) {
		w.turns = append(w.turns, make([]turn, n-len(w.turns))...)
	}
}

func (w *World) dropRemoved() {
	isGone := func(a *Animal) bool { return a.gone }
	w.animals = slices.DeleteFunc(w.animals, isGone)
	for _, k := range w.kinds {
		k.herd.members = slices.DeleteFunc(k.herd.members, isGone)
	}
	w.removed = false
}

func (w *World) decideChunk(chunk, from, to int) {
	t := &w.turns[chunk]
	for _, a := range w.animals[from:to] {
		a.live(t)
	}
}

// isDay is true from civil dawn to civil dusk.
func (w *World) isDay() bool { return w.sunDeg > -6 }

// scramble is the SplitMix64 finaliser: it makes near seeds unrelated.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
