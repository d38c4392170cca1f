package wildlife

import (
	"math"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

// Animal is one creature in a World.
type Animal struct {
	// The fields are in order of use, since a large world waits mostly for memory. Those that
	// its herd's index and the stage read in every step come first, side by side.
	at       Position
	slot     int32 // its index in its herd, while that is indexed
	day      int16 // the species.Day for which phases was worked out; 0 before its first turn
	beat     schedule.Beat
	presence presence

	airborne, roaming bool
	lyingLow          bool // it is resting or hiding, and so threatens nobody
	hidden            bool // it is hiding, and has reached shelter
	touched           bool
	tookOffer         bool
	alarmDue          bool // it has seen a threat and not yet sounded the alarm
	hasHabitat        bool // habitat has been grown for it
	phasesStale       bool // phases may be out of date, whatever the day
	heardAlarm        bool // an alarm has reached it since its last turn
	running           bool // it moved to escape in its last turn
	flocking          bool // it followed its flock in its last turn
	settled           bool // it has a spot
	holdsCell         bool // and nobody else has that
	stepping          bool // it is on its way there
	gone              bool

	world      *World
	population *population
	tuning     *tuning // its program, with the params of its phases
	brain      *instinct.Brain[*Animal]
	turn       *turn   // nil outside its own turn
	activity   *string // never nil

	// Data is the host's own, such as the entity that shows this animal.
	Data any

	waypoint spatial.Point // where it is wandering to, if roaming, or else fleeing to

	needs        [needCount]float64
	place        placeID // the resource that it made for or used in its last turn
	standingGoal placeID // a perch or winter shelter that it keeps making for until it is told otherwise

	threatTime time.Duration // when it last saw one; schedule.Never if it has not
	warnedTime time.Duration // when it last heard of one, or saw one far off
	alarmTime  time.Duration // when it last gave or heard an alarm
	*extras                  // noExtras, until there is something to write
	signals    *signal
	phases     species.PhaseSet

	sleep    schedule.Sleep
	spotFrom spatial.Point // with spotStep, its spot
	threatAt spatial.Point // where a threat last was
	nest     placeID       // its nest, once it has built one
	ordinal  uint32        // how many joined its herd before it

	boutS    [needCount]float32 // time spent on the unfinished bout that lowers each need
	spotStep [2]int8
	home     Position
}

// extras is what few animals need.
type extras struct {
	barred *barred // nil unless it has lately given something up
	chase  *chase  // nil unless it has hunted
	offer  *string // what a player holds out to it, or nil
}

// noExtras is shared, and never written.
var noExtras = &extras{}

func (a *Animal) ensureExtras() *extras {
	if a.extras == noExtras {
		a.extras = &extras{}
	}
	return a.extras
}

// The activities that are not actions.
var noActivity, dormancyActivity, absentActivity, migrationActivity = "", species.Dormancy, species.Absent, species.Migration

// World is the world that the animal lives in.
func (a *Animal) World() *World { return a.world }

// Species returns the animal's species.
func (a *Animal) Species() *Species { return a.population.species }

// Brain is the animal's running program. Use it to trace the animal or to write
// its blackboard; the world ticks it.
func (a *Animal) Brain() *instinct.Brain[*Animal] { return a.brain }

// SetHome moves the centre of its home range.
func (a *Animal) SetHome(at Position) {
	if at.finite() {
		a.home, a.roaming = at, false
	}
}

// Position returns where the animal is.
func (a *Animal) Position() Position { return a.at }

// Home returns the centre of its home range.
func (a *Animal) Home() Position { return a.home }

// Destination is the resource that the animal is making for or using, or the
// place to which it wanders. It is false if there is none.
func (a *Animal) Destination() (Position, bool) {
	switch {
	case a.place != noPlace:
		return a.world.land.place(a.place).at, true
	case a.presence == leaving:
		return a.level(a.waypoint), true
	case a.roaming && a.Activity() == "wander":
		return a.wanderGoal(), true
	}
	return Position{}, false
}

// Airborne reports whether it is flying.
func (a *Animal) Airborne() bool { return a.airborne }

// Activity returns its running action or else the last one ticked. While its
// program is halted for a season, that is "dormancy", "absent" or, on its way
// off its range or onto it, "migration".
func (a *Animal) Activity() string { return *a.activity }

// State returns the state that its machine is in, or "" if it runs a tree.
func (a *Animal) State() string { return a.brain.State() }

// Need returns how urgent a need is, from 0 to 1.
func (a *Animal) Need(n Need) float64 { return a.needs[n] }

// SetNeed sets how urgent a need is, from 0 to 1. NaN counts as 0.
func (a *Animal) SetNeed(n Need, level float64) {
	if math.IsNaN(level) {
		level = 0
	}
	a.needs[n] = min(max(level, 0), 1)
}

// Teleport puts the animal somewhere else. Its home stays where it is.
func (a *Animal) Teleport(to Position) {
	if !to.finite() {
		return
	}
	a.at, a.place, a.standingGoal, a.roaming = to, noPlace, noPlace, false
	if a.barred != nil { // or it would write to noExtras
		a.barred = nil
	}
	a.leaveSpot()
	a.sleep.Wake()
	a.world.outdateIndexes()
}

// GoTo is for a host's own actions: it names this tick's destination, and
// reports whether the animal is there. The gait may be "". Outside an action it
// moves nothing.
func (a *Animal) GoTo(goal Position, gait string) bool {
	there := a.stoppedAt().distance(goal) <= reachM
	switch {
	case a.turn == nil:
	case there || !goal.finite():
		a.stay()
	default:
		a.turn.order = order{given: true, moves: true, goal: goal, gait: gait}
	}
	return there
}

// randomPoint returns a place between nearM and farM from a centre, evenly by area.
func (a *Animal) randomPoint(centre Position, nearM, farM float64) Position {
	radiusM := math.Sqrt(nearM*nearM + a.brain.Random()*(farM*farM-nearM*nearM))
	return centre.plus(spatial.Polar(radiusM, 2*math.Pi*a.brain.Random()))
}
