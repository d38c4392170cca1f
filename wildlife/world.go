package wildlife

import (
	"iter"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/schedule"
	"github.com/instinct/instinct/internal/world/species"
)

// World holds animals, players and resources, and moves them through time. To
// give it or its players an animal that is nil or of another world is a mistake
// in the host's code, and panics.
type World struct {
	host        Host
	seeds       schedule.Seeds
	start       time.Time
	location    Location
	dozeBeyondM float64

	dormancyByTriggers bool

	clock    schedule.Scheduler
	dtS      float64 // the length of the step
	fearKept float64 // the share of fear that outlasts a calm step
	day      species.Day
	month    time.Month
	weather
	almanac almanac

	animals             []*Animal     // in the order of spawning
	rosterChanged       bool          // an animal has been removed, or has switched species, since the last step began
	populations         []*population // those that have animals
	populationBySpecies map[*Species]*population
	herds               []*herd // by slug, so that their order does not depend on the past
	players             []*Player
	land                land
	threats             threats
	spots               map[square]bool // the cells that animals have claimed
	indexed             bool            // the sky and the indexes are fit for sensors; see World.index

	turns           []turn                    // one for each chunk of animals
	decide          func(chunk, from, to int) // decideChunk, bound once
	commandsPending bool                      // the turns may still hold commands, as after a panic
}

// NewWorld returns an empty world.
func NewWorld(config Config) *World {
	w := &World{
		host:        config.Host.withDefaults(config.Location),
		seeds:       schedule.Seeds{World: config.Seed},
		start:       config.Start,
		location:    config.Location,
		dozeBeyondM: config.Doze.BeyondM,
		land:        newLand(),
		clock:       newClock(config, 0),
	}
	w.populationBySpecies = map[*Species]*population{}
	w.dormancyByTriggers, w.spots = config.DormancyByTriggers, map[square]bool{}
	w.decide = w.decideChunk
	w.threats.note = w.threats.noteHunters
	return w
}

func newClock(config Config, now time.Duration) schedule.Scheduler {
	return schedule.New(schedule.Config{
		Names: schedule.Names{Package: "wildlife", Agents: "animals", After: "Animal.After"},
		Now:   now, Workers: config.Workers, DozeEvery: config.Doze.Every,
	})
}

// Time returns the date and time of the step in progress, or else of the next.
func (w *World) Time() time.Time { return w.start.Add(w.clock.Now()) }

// Spawn says how an animal enters the world.
type Spawn struct {
	// At is its place and its home.
	At Position
	// Seed starts its random stream, together with the world's. By default that
	// depends on how many were spawned before it.
	Seed uint64
	// Data becomes the animal's.
	Data any
	// FromEdge has it appear at the edge of its range, and make its way to At.
	FromEdge bool
}

// Spawn adds an animal.
func (w *World) Spawn(s *Species, how Spawn) *Animal {
	mustBeLoaded(s)
	w.beginChange()
	w.seeds.Spawned++
	seed, beat := w.seeds.Scrambled(how.Seed)
	pop, at := w.populationOf(s), how.At.orOrigin()
	a := &Animal{
		Data: how.Data, extras: noExtras, world: w, population: pop, tuning: s.tunings[0], brain: s.tunings[0].program.NewBrain(seed),
		at: at, home: at, ordinal: pop.herd.joined, activity: &noActivity,
		threatTime: schedule.Never, warnedTime: schedule.Never, alarmTime: schedule.Never, sleep: w.clock.NewSleep(), beat: beat,
	}
	pop.herd.joined++
	pop.herd.members = append(pop.herd.members, a)
	w.animals = append(w.animals, a)
	if how.FromEdge {
		a.readyToSense().startInWater()
		a.at, a.presence = a.rangeEdge(2*math.Pi*a.brain.Random()), returning
		w.outdateIndexes()
	}
	return a
}

// Remove halts an animal's program and takes it out of the world.
func (w *World) Remove(a *Animal) {
	w.mustOwn(a)
	w.beginChange()
	if !a.gone {
		a.gone, w.rosterChanged = true, true
		a.leaveSpot()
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

// rebuildHerds sorts the animals into their herds again, and drops the populations that have none left.
func (w *World) rebuildHerds() {
	for _, h := range w.herds {
		clear(h.members)
		h.members = h.members[:0]
	}
	for _, pop := range w.populations {
		pop.empty = true
	}
	for _, a := range w.animals {
		if !a.gone {
			a.population.empty = false
			a.population.herd.members = append(a.population.herd.members, a)
		}
	}
	w.populations = slices.DeleteFunc(w.populations, func(pop *population) bool { return pop.empty })
	maps.DeleteFunc(w.populationBySpecies, func(_ *Species, pop *population) bool { return pop.empty })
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

// beginChange comes before every change to the world. It panics while animals decide.
func (w *World) beginChange() {
	w.clock.MustNotBeDeciding()
	w.outdateIndexes()
}
