package combat

import (
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
)

// mind is the part of a creature that decides. While creatures decide in parallel,
// only its owner touches it, apart from kind. A player's is empty.
//
// A large world does not fit in the cache, so what each step reads of every creature comes first.
type mind struct {
	fight *fight // nil while there is nothing to remember

	seen     seen // others read it, as the survey alone writes it
	friendly bool // others read it, so it changes only between decisions

	moving      bool // it had a move order in its last turn
	givingUp    bool // it has decided to leave its fight, and the command is queued
	choiceKnown bool // choice has been worked out in this turn
	kiting      bool
	gated       bool // a gate has cut a blow in this phase
	ownRoute    bool // route is not that of its file
	beat        schedule.Beat
	phase       int16 // its index in kind.phases
	choice      int16 // the conditional ability that is ready, or -1

	kind     *Creature
	brain    *instinct.Brain[*Unit]
	activity string
	marks    *marks     // nil until an action needs one
	steps    *stepState // nil until it needs more than a tree

	group  *group
	route  *Patrol
	spawn  Position
	leashM float64
	walk   walk

	sleep     schedule.Sleep
	respawn   time.Duration // from its death to its return; 0 is never
	calmSince time.Duration // when its table emptied
	damagedAt time.Duration
	ambientAt time.Duration // its next idle animation
}

// lastAt is where a player was in the last survey. It is kept in the walk, for which a player has no other use.
func (m *mind) lastAt() *Position { return &m.walk.goal }

// drawSeed takes all 53 bits of a draw, to start another stream.
func (m *mind) drawSeed() uint64 { return uint64(m.brain.Random() * (1 << 53)) }

// seen is what the unit was doing as the tick found it.
type seen struct{ casting, moving, fightsPlayers bool }
