package wildlife

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/world/sky"
)

// Config sets up a World.
type Config struct {
	// Seed decides all chance: the same seed and calls give the same run.
	Seed uint64
	// Start is the time of the first step. Its zone sets the local date.
	Start time.Time
	// Location places the world on Earth.
	Location Location
	// Workers is how many goroutines decide; the default is just the one that
	// calls Step. It has no effect on the outcome.
	Workers int
	// Doze saves work on animals that no player is near.
	Doze Doze
	// DormancyByTriggers has the weather decide when a species with seasonal.triggers is dormant,
	// even where its record gives dates.
	DormancyByTriggers bool
	// Host connects the world to the game.
	Host Host
}

// Location is a place on Earth.
type Location struct {
	LatDeg, LonDeg float64 // north and east are positive
	// Region, such as "GB-ENG", selects regional phases. With none, they do not apply.
	Region string
}

// Host is what a game may supply. Each function is optional.
//
// With several workers, Move, Standable, Walkable, Reaches and Sees are called from
// them all, and must not change the world. The others are called from the goroutine that
// calls Step.
type Host struct {
	// Move returns where an animal gets to by going at most stepM toward a goal,
	// and false if there is no way. While a path is pending, it returns the
	// animal's position and true. By default animals go in straight lines.
	Move func(a *Animal, goal Position, stepM float64) (Position, bool)
	// Standable reports whether an animal may wander or flee to a place, and
	// whether habitat may grow there. By default, anywhere.
	Standable func(at Position) bool
	// Walkable reports whether an animal can run in a straight line from one place to
	// another, which is how it finds a way to flee. By default, if Standable holds
	// along the line.
	Walkable func(from, to Position) bool
	// Reaches reports whether there is any way on foot from one place to another.
	// Sensors and actions pass over what cannot be reached. They ask often, so it
	// should compare regions and not search. Without it, an animal passes over a
	// resource for five minutes once Move has found no way to it.
	Reaches func(from, to Position) bool
	// Sees reports whether a threat at one place is noticed from another. By
	// default, always.
	Sees func(from, to Position) bool
	// SunElevationDeg and TemperatureC give the sky at a time. By default they
	// follow Config.Location.
	//
	// For a species' triggers, TemperatureC is also asked about each hour that has passed,
	// starting a year before the first such animal's first step.
	SunElevationDeg func(at time.Time) float64
	TemperatureC    func(at time.Time) float64
	// Rain gives how hard it rains, from 0 to 1. By default it never does.
	Rain func(at time.Time) float64
	// DayLengthH gives the hours from sunrise to sunset. By default it follows Config.Location.
	DayLengthH func(at time.Time) float64
	// SunRising reports whether the sun is climbing, which tells dawn from dusk. By default
	// it follows Config.Location or, if the host gives the sun, holds before local noon.
	SunRising func(at time.Time) bool
	// Event is told what happened in a step, at its end, animal by animal in
	// the order of spawning, and then who was caught. It may change the world, but not step or save it.
	Event func(Event)
}

func (h Host) withDefaults(place Location) Host {
	if h.Move == nil {
		h.Move = func(a *Animal, goal Position, stepM float64) (Position, bool) { return a.at.toward(goal, stepM), true }
	}
	if h.Walkable == nil {
		h.Walkable = standableAlong(h.Standable)
	}
	if h.Standable == nil {
		h.Standable = func(Position) bool { return true }
	}
	if h.Sees == nil {
		h.Sees = func(_, _ Position) bool { return true }
	}
	if h.SunRising == nil && h.SunElevationDeg != nil {
		h.SunRising = func(at time.Time) bool { return at.Hour() < 12 }
	}
	if h.SunRising == nil {
		h.SunRising = sampled(func(at time.Time, _, lonDeg float64) bool { return sky.SunIsRising(at, lonDeg) }, place)
	}
	if h.DayLengthH == nil {
		h.DayLengthH = sampled(func(at time.Time, latDeg, _ float64) float64 { return sky.DayLengthH(at, latDeg) }, place)
	}
	if h.Rain == nil {
		h.Rain = func(time.Time) float64 { return 0 }
	}
	if h.SunElevationDeg == nil {
		h.SunElevationDeg = sampled(sky.SunElevationDeg, place)
	}
	if h.TemperatureC == nil {
		h.TemperatureC = sampled(sky.TemperatureC, place)
	}
	if h.Event == nil {
		h.Event = func(Event) {}
	}
	return h
}

// standableAlong tests a line every half metre or, if it is long, at 64 places.
func standableAlong(standable func(Position) bool) func(from, to Position) bool {
	if standable == nil {
		return func(_, _ Position) bool { return true }
	}
	return func(from, to Position) bool {
		lengthM := from.distance(to)
		stepM := max(0.5, lengthM/64)
		for goneM := stepM; goneM < lengthM; goneM += stepM {
			if !standable(from.toward(to, goneM)) {
				return false
			}
		}
		return standable(to)
	}
}

// sampled works a curve out only every ten seconds, in which the sun moves 0.04°
// at most. For a few animals, the sky would otherwise cost more than they do.
func sampled[T any](curve func(at time.Time, latDeg, lonDeg float64) T, place Location) func(time.Time) T {
	const periodS = 10
	lastS := int64(math.MinInt64)
	var value T
	return func(at time.Time) T {
		if s := at.Unix() / periodS * periodS; s != lastS {
			lastS, value = s, curve(time.Unix(s, 0), place.LatDeg, place.LonDeg)
		}
		return value
	}
}

// EventKind says what an Event is about.
type EventKind string

// The kinds of event, each with what its Name is.
const (
	ActionEvent EventKind = "action" // the animal's new activity
	StateEvent  EventKind = "state"  // the state that its machine entered
	CallEvent   EventKind = "call"   // the call that it sounded
	EmoteEvent  EventKind = "emote"  // the kind of emote
	SeasonEvent EventKind = "season" // the phase that began or ended
	HuntEvent   EventKind = "hunt"   // none; it began to stalk Other
	CaughtEvent EventKind = "caught" // none; Other caught it, and it has been removed from the world
)

// Event is something that an animal did, for a game to show or record.
type Event struct {
	Animal *Animal
	Kind   EventKind
	Name   string
	Active bool    // of a SeasonEvent: the phase began
	Other  *Animal // of a HuntEvent and a CaughtEvent
}
