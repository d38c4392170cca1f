package combat

import (
	"iter"
	"math"
	"time"

	"github.com/instinct/instinct"
)

// never is the time of what has not happened.
const never = time.Duration(math.MinInt64 / 2)

// Unit is a creature or a player in a world.
type Unit struct {
	// Data is the game's own: its entity, say.
	Data any

	// Others read these while they decide, so no unit changes them then.
	world     *World
	kind      *Creature // nil for a player
	at        Position
	hp, maxHP float64
	ties      *ties
	index     int32 // in world.units
	dead      bool
	gone      bool
	out       bool // of every fight: dead, gone or evading
	hunted    bool // some creature may take it for an enemy

	// The rest is its own.
	evading  bool
	moving   bool // it had a move order in its last turn
	kiting   bool
	gated    bool  // a gate has cut a blow in this phase
	chose    bool  // choice is this turn's
	choice   int16 // the conditional ability that is ready, or -1
	phase    int16
	beat     uint8 // when, within the period, it thinks while it dozes
	ownRoute bool  // route is not that of its file

	brain    *instinct.Brain[*Unit]
	fight    *fight // nil while there is nothing to remember
	marks    *[]mark
	activity string
	group    *group
	route    *Patrol
	walk     walk
	spawn    Position
	leashM   float64

	respawn   time.Duration // from its death to its return; 0 is never
	calmSince time.Duration // when its table emptied
	damagedAt time.Duration
	ambientAt time.Duration // its next idle animation
	wakeAt    time.Duration // its next turn, if it dozes
	playedTo  time.Duration // the end of the step of its last turn
}

// ties is what only some units have. It changes only while nobody decides.
type ties struct {
	hatedBy      []*Unit // those who have it on their table
	threatFactor float64
	effects      []effect
	modifiers    Modifiers // of the effects together
	stunnedUntil time.Duration
	summoner     *Unit
	adds         []*Unit // the living ones
	meter        meter
	diedAt       time.Duration
}

// noTies stands in for nil when reading.
var noTies = ties{threatFactor: 1, modifiers: unmodified}

func (u *Unit) tied() *ties {
	if u.ties == nil {
		return &noTies
	}
	return u.ties
}

// tie returns the unit's ties for writing.
func (u *Unit) tie() *ties {
	if u.ties == nil {
		fresh := noTies
		u.ties = &fresh
	}
	return u.ties
}

// World is the world that the unit is in, or was until it was removed. Through it,
// one vocabulary's actions can serve many worlds.
func (u *Unit) World() *World { return u.world }

// Creature is what the unit was spawned from, and nil for a player.
func (u *Unit) Creature() *Creature { return u.kind }

// Brain is a creature's running program, and nil for a player. Use it to trace
// the creature or to write its blackboard; the world ticks, switches and saves it.
// A respawn clears it, with its blackboard and its trace hook.
func (u *Unit) Brain() *instinct.Brain[*Unit] { return u.brain }

// Activity names a creature's running action or, with none, its last.
func (u *Unit) Activity() string { return u.activity }

// Summoner is the creature whose add this is, or nil.
func (u *Unit) Summoner() *Unit { return u.tied().summoner }

// Position is where the unit was when the world last moved it or asked.
func (u *Unit) Position() Position { return u.at }

// Teleport puts the unit somewhere at once. It is how a game that does not
// set Host.Position moves its players.
func (u *Unit) Teleport(to Position) {
	w := u.world
	w.mayChange()
	if u.kind != nil {
		w.crowd.stray(u)
		u.wakeAt = 0
	}
	if u.at = to; w.host.Teleport != nil {
		w.host.Teleport(u, to)
	}
}

// Health returns its hit points, and the most that it can have.
func (u *Unit) Health() (hp, maxHP float64) { return u.hp, u.maxHP }

// SetHealth sets its hit points, with no event and no threat. A dead player
// who is given some lives again from the next step.
func (u *Unit) SetHealth(hp float64) {
	u.world.mayChange()
	u.wakeAt = 0
	if u.hp = min(atLeastZero(hp), u.maxHP); u.world.host.SetHealth != nil {
		u.world.host.SetHealth(u, u.hp)
	}
}

// Alive reports whether it is in the world and has not died. A creature at 0
// hit points dies in its next turn.
func (u *Unit) Alive() bool { return !u.dead && !u.gone }

// Target is the enemy that a creature fights, or nil.
func (u *Unit) Target() *Unit {
	if u.fight == nil || u.fight.target == nil || !u.fight.target.targetable() {
		return nil
	}
	return u.fight.target
}

// Threat yields a creature's enemies with their threat, in the order in which they came.
func (u *Unit) Threat() iter.Seq2[*Unit, float64] {
	return func(yield func(*Unit, float64) bool) {
		for i := 0; i < len(u.table()); i++ {
			if e := u.table()[i]; !yield(e.who, e.threat) {
				return
			}
		}
	}
}

// InCombat reports whether it has an enemy, or is one.
func (u *Unit) InCombat() bool { return u.hasEnemies() || len(u.tied().hatedBy) > 0 }

// Evading reports whether a creature is on its way home from a fight.
func (u *Unit) Evading() bool { return u.evading }

// Home is the place from which a creature's leash is measured.
func (u *Unit) Home() Position {
	switch {
	case u.engaged():
		return u.fight.home
	case u.roams() && u.Summoner() == nil:
		return u.at
	}
	return u.spawn
}

// targetable reports whether others can fight it.
func (u *Unit) targetable() bool { return !u.out && u.hp > 0 }

func (u *Unit) hpPercent() float64 { return u.hp * 100 / u.maxHP }

func (u *Unit) distanceTo(other *Unit) float64 { return u.at.Distance(other.at) }

func (u *Unit) sees(other *Unit) bool { return u.world.host.Sees(u.at, other.at) }

// sync asks the game for what it keeps, and returns how far the unit has moved.
func (u *Unit) sync() (movedM float64) {
	host := &u.world.host
	if host.Position != nil {
		to := host.Position(u)
		movedM, u.at = u.at.exactly(to), to
	}
	if host.Health != nil {
		hp, maxHP := host.Health(u)
		u.maxHP = max(atLeastZero(maxHP), math.SmallestNonzeroFloat64)
		u.hp = min(atLeastZero(hp), u.maxHP)
	}
	return movedM
}

// drawSeed takes all 53 bits of a draw, to start another stream.
func (u *Unit) drawSeed() uint64 { return uint64(u.brain.Random() * (1 << 53)) }

// secondsSince is infinite for what never happened.
func (u *Unit) secondsSince(t time.Duration) float64 {
	if t == never {
		return math.Inf(1)
	}
	return float64(u.world.now-t) / float64(time.Second)
}

// atLeastZero also turns NaN into 0.
func atLeastZero(x float64) float64 {
	if x > 0 {
		return x
	}
	return 0
}
