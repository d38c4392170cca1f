package wildlife

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/parallel"
	"github.com/instinct/instinct/internal/world/species"
)

// World holds animals, players and resources, and moves them through time. To
// give it or its players an animal that is nil or of another world is a mistake
// in the host's code, and panics.
type World struct {
	host     Host
	seed     uint64
	start    time.Time
	location Location
	doze     Doze

	now, dt      time.Duration
	dtS          float64
	day          species.Day
	month        time.Month
	sunDeg       float64
	temperatureC float64

	animals   []*Animal // in the order of spawning
	spawned   uint64
	regrouped bool    // some of animals are gone, or have changed their kind
	kinds     []*kind // those that have animals
	herds     []*herd // by slug, so that their order does not depend on the past
	players   []*Player
	land      land
	threats   threats

	pool      *parallel.Pool
	turns     []turn                    // one for each chunk of animals
	decide    func(chunk, from, to int) // decideChunk, bound once
	stepping  bool
	deciding  bool
	unsettled bool // turns may hold effects
}

// NewWorld returns an empty world.
func NewWorld(config Config) *World {
	w := &World{
		host:     config.Host.withDefaults(config.Location),
		seed:     config.Seed,
		start:    config.Start,
		location: config.Location,
		doze:     Doze{config.Doze.BeyondM, max(config.Doze.Every, 0)},
		land:     newLand(),
		pool:     parallel.New(max(config.Workers, 1)),
	}
	w.decide = w.decideChunk
	w.threats.note = w.threats.noteHunters
	return w
}

// Time returns the date and time of the step in progress, or else of the next.
func (w *World) Time() time.Time { return w.start.Add(w.now) }

// Spawn says how an animal enters the world.
type Spawn struct {
	// At is its place and its home.
	At Position
	// Seed starts its random stream, together with the world's. By default that
	// depends on how many were spawned before it.
	Seed uint64
	// Data becomes the animal's.
	Data any
}

// Spawn adds an animal.
func (w *World) Spawn(s *Species, how Spawn) *Animal {
	mustBeLoaded(s)
	w.mayChange()
	w.spawned++
	seed := scramble(scramble(w.seed) + w.spawned)
	if how.Seed != 0 {
		seed = scramble(scramble(^w.seed) + how.Seed)
	}
	k := w.kindOf(s)
	a := &Animal{
		Data: how.Data, world: w, kind: k, tuning: s.tunings[0], brain: s.tunings[0].program.NewBrain(seed),
		at: how.At, home: how.At, ordinal: k.herd.joined, activity: &noActivity,
		threatTime: longAgo, warnedTime: longAgo, playedTo: w.now, beat: uint8(seed >> 56),
	}
	k.herd.joined++
	k.herd.members = append(k.herd.members, a)
	w.animals = append(w.animals, a)
	return a
}

// Remove halts an animal's program and takes it out of the world.
func (w *World) Remove(a *Animal) {
	w.mustOwn(a)
	if w.mayChange(); !a.gone {
		a.gone, w.regrouped = true, true
		a.brain.Stop(a)
	}
}

// Animals yields all the animals, in the order of spawning.
func (w *World) Animals() iter.Seq[*Animal] {
	return func(yield func(*Animal) bool) {
		for i := 0; i < len(w.animals); i++ {
			if a := w.animals[i]; !a.gone && !yield(a) {
				return
			}
		}
	}
}

// regroup drops the animals that are gone, and the kinds that have none left.
func (w *World) regroup() {
	w.animals = slices.DeleteFunc(w.animals, func(a *Animal) bool { return a.gone })
	for _, h := range w.herds {
		clear(h.members)
		h.members = h.members[:0]
	}
	for _, k := range w.kinds {
		k.extinct = true
	}
	for _, a := range w.animals {
		a.kind.extinct = false
		a.kind.herd.members = append(a.kind.herd.members, a)
	}
	w.kinds = slices.DeleteFunc(w.kinds, func(k *kind) bool { return k.extinct })
	w.regrouped = false
}

// mustOwn stops a host's mistake from tying two worlds together.
func (w *World) mustOwn(a *Animal) {
	switch {
	case a == nil:
		panic("wildlife: the animal is nil")
	case a.world != w:
		panic("wildlife: the animal belongs to another world; move it with Save and Restore")
	}
}

func mustBeLoaded(s *Species) {
	if s == nil || s.record == nil {
		panic("wildlife: the species is nil, or is not from LoadSpecies")
	}
}

// mayChange stops a host's mistake from becoming a data race.
func (w *World) mayChange() {
	if w.deciding {
		panic("wildlife: the world cannot be changed while animals decide; use Animal.After")
	}
}

// civilTwilightDeg is the sun's elevation when day begins and ends.
const civilTwilightDeg = -6

func (w *World) isDay() bool { return w.sunDeg > civilTwilightDeg }

// scramble is the SplitMix64 finaliser: it makes near seeds unrelated.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
