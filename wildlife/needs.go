package wildlife

import (
	"time"

	"github.com/instinct/instinct/internal/world/species"
)

// Need is one of an animal's drives. Each runs from 0 to 1; higher is more urgent.
type Need uint8

// The needs.
const (
	Hunger Need = iota
	Thirst
	Energy // tiredness
	Fear
	Social
	Warmth
	Nest
	needCount = iota
)

var needNames = [needCount]string{"hunger", "thirst", "energy", "fear", "social", "warmth", "nest"}

// String returns the name that programs use.
func (n Need) String() string { return needNames[n] }

// bouts says how long an animal works at a need before it falls, and by how
// much. Falling in steps keeps a tree with a single threshold from switching
// branches on every tick.
var bouts = [needCount]struct {
	lengthS float32
	relief  float64
}{
	Hunger: {60, 0.35},
	Thirst: {60, 0.55},
	Energy: {300, 300 / (6 * hourS)},
	Fear:   {60, 0.3},
	Social: {60, 0.35},
	Warmth: {300, 0.3},
	Nest:   {60, 0.35},
}

const (
	hourS = float64(time.Hour / time.Second)

	// Past reserveLevel an animal draws on its reserves, and a need nears 1 ever
	// more slowly. That is how a small bird lasts a winter's night.
	reserveLevel = 0.65
	restingRate  = 0.15 // of the waking rate, while it rests, hides or incubates
	offHoursRate = 4    // how much faster it tires outside its waking hours
	socialS      = hourS
	nestS        = 1.5 * hourS
	chillS       = 0.5 * hourS // the time constant with which warmth follows the air
	coldestLevel = 0.9         // the most that the air raises warmth to
	rainChill    = 0.4         // what the hardest rain adds to that

	// A crepuscular animal has only an hour or two, so it tires and wakes this much faster.
	twilightRate = 24
	urgentLevel  = 0.8 // hunger that wakes it where the sun makes no twilight
)

// seedNeeds starts animals at slightly different levels, so that they do not
// all eat at once. A level that the host has set stays.
func (a *Animal) seedNeeds() {
	levels := [...]float64{Hunger: 0.2, Thirst: 0.15, Energy: 0.1}
	if a.offHours() {
		levels[Energy] = 0.65
	}
	if a.population.body.onlySwims() {
		levels[Thirst] = 0
	}
	for n, level := range levels {
		if level > 0 && a.tuning.lowers[n] && a.needs[n] == 0 {
			a.needs[n] = level + 0.1*a.brain.Random()
		}
	}
}

// offHours reports whether the animal would rather be asleep. A program that
// looks at the sun keeps its own hours.
func (a *Animal) offHours() bool {
	b := &a.population.body
	if b.crepuscular {
		return !a.tuning.readsSun && a.world.windows&(species.Dawn|species.Dusk) == 0 && a.needs[Hunger] < urgentLevel
	}
	return !a.tuning.readsSun && (b.diurnal && !a.world.isDay() || b.nocturnal && a.world.isDay())
}

// updateNeeds raises and lowers the needs for a tick, once it is known whether the body moved.
func (a *Animal) updateNeeds(moved bool) {
	t, b := a.turn, &a.population.body
	if moved {
		t.working[Energy], t.working[Warmth] = false, false
	}
	asleep := t.working[Warmth] // resting, hiding and incubating all keep it warm
	dtS := a.turn.elapsedS
	if asleep {
		dtS *= restingRate
	}
	lowers, reserveShare := &a.tuning.lowers, atMost(dtS/b.reserveS, 1)
	if lowers[Hunger] && !t.working[Hunger] && !a.fasting() {
		a.needs[Hunger] = raised(a.needs[Hunger], dtS/a.tuning.hungerS, reserveShare)
	}
	if lowers[Thirst] && !t.working[Thirst] && !b.onlySwims() {
		a.needs[Thirst] = raised(a.needs[Thirst], dtS/b.thirstS, reserveShare)
	}
	if lowers[Social] && !t.working[Social] {
		a.needs[Social] = raised(a.needs[Social], dtS/socialS, reserveShare)
	}
	if lowers[Nest] && !t.working[Nest] && (a.tuning.builds || a.nest != noPlace || a.tuning.hostLowers[Nest]) {
		a.needs[Nest] = raised(a.needs[Nest], dtS/nestS, reserveShare)
	}
	if !asleep {
		a.raiseTiredness()
	}
	if soaked := a.isRainedOn(); soaked || !asleep {
		a.updateWarmth(soaked)
	}
	if t.working == [needCount]bool{} {
		return
	}
	for n := range t.working {
		if t.working[n] {
			a.work(Need(n))
		}
	}
}

// raised returns a need after a tick. That adds rise or, once it draws on reserves, a share of what is left.
func raised(level, rise, reserveShare float64) float64 {
	if level < reserveLevel {
		return atMost(level+rise, 1)
	}
	return level + (1-level)*reserveShare
}

// atMost is min without its care for NaN and -0, which is slow in what every animal does in every tick.
func atMost(x, limit float64) float64 {
	if x > limit {
		return limit
	}
	return x
}

func (a *Animal) raiseTiredness() {
	if !a.tuning.lowers[Energy] {
		return
	}
	rise := a.turn.elapsedS / a.population.body.wakingS
	switch {
	case !a.offHours():
	case a.population.body.crepuscular:
		rise *= twilightRate
	default:
		rise *= offHoursRate
	}
	a.needs[Energy] = atMost(a.needs[Energy]+rise, 1)
}

func (a *Animal) isRainedOn() bool {
	return a.world.rain > 0 && a.tuning.lowers[Warmth] && !a.isFish() && !a.inShelter()
}

func (a *Animal) updateWarmth(soaked bool) {
	if !a.tuning.lowers[Warmth] {
		return
	}
	b := &a.population.body
	cold := 0.0
	if belowC := b.comfortC - a.world.temperatureC; belowC > 0 {
		cold = atMost(belowC/b.hardinessC, coldestLevel)
	}
	if soaked {
		cold = min(cold+rainChill*a.world.rain, 1)
	}
	a.needs[Warmth] += (cold - a.needs[Warmth]) * atMost(a.turn.elapsedS/chillS, 1)
}

// work spends the tick on a bout, which is kept across interruptions.
func (a *Animal) work(n Need) {
	a.boutS[n] += float32(a.turn.strideS)
	lengthS := bouts[n].lengthS
	if a.boutS[n] < lengthS {
		return
	}
	if n == Hunger {
		a.queue(mealCommand, int(a.turn.food))
		return
	}
	done := float32(int(a.boutS[n] / lengthS)) // a long step may hold several
	a.boutS[n] -= done * lengthS
	relief := float64(done) * bouts[n].relief
	if n == Energy && a.population.body.crepuscular && !a.tuning.readsSun {
		relief *= twilightRate
		if a.offHours() {
			relief = 0 // it sleeps on until the twilight
		}
	}
	a.SetNeed(n, a.needs[n]-relief)
	if n == Nest && a.turn.site != noPlace {
		a.nest = a.turn.site
	}
}

// finishMeal ends a bout of eating, unless another animal has just had the last
// of the food. Then the bout ends on arrival at the next.
func (a *Animal) finishMeal(at placeID) {
	if a.world.land.takeMeal(at, a.world.clock.Now()) {
		a.boutS[Hunger] = 0
		a.relieve(Hunger)
	}
}

func (a *Animal) relieve(n Need) { a.SetNeed(n, a.needs[n]-bouts[n].relief) }
