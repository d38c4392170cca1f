package combat

import (
	"time"
)

// Config sets up a World.
type Config struct {
	// Seed decides all chance: the same seed and calls give the same fight.
	Seed uint64
	// Workers is how many goroutines decide; the default is just the one that
	// calls Step. It has no effect on the outcome.
	Workers int
	// Now is where the clock starts. It must not be negative.
	Now time.Duration
	// Doze saves work on creatures that no player is near.
	Doze Doze
	// Host connects the world to the game.
	Host Host
}

// Host is what a game may supply. Each function is optional.
//
// Teleport, Push, SetHealth, Hit, Heal and Event are called on the goroutine that
// called the world. With several workers the others are called from them all,
// never two at once for the same first unit, and must not change the world.
type Host struct {
	// Position says where a unit is, for a game that keeps that itself. It is
	// asked at the start of each step, and for each blow.
	Position func(u *Unit) Position
	// Teleport is told when a unit is put somewhere at once: a boss that resets,
	// a creature that respawns, or one that finds no way home.
	Teleport func(u *Unit, to Position)
	// Push, if set, is asked in place of Teleport when an ability throws or pulls a unit. The
	// place is short of what Sees takes for a wall. It returns where the unit is now, or refuses.
	Push func(u *Unit, to Position) (Position, bool)
	// Health and SetHealth go together, for a game that keeps hit points itself.
	// Health is asked as often as Position.
	Health    func(u *Unit) (hp, maxHP float64)
	SetHealth func(u *Unit, hp float64)

	// Move carries out one step of a creature's walk, and returns where it gets
	// to. The default is [Move.Straight].
	Move func(u *Unit, m Move) (Position, MoveStatus)
	// Stop is told when a creature that was asked to move no longer is.
	Stop func(u *Unit)
	// Sees reports whether nothing stands between two places. By default nothing does.
	Sees func(from, to Position) bool
	// Place is asked about a place that the world has picked for a creature. It
	// may accept it, correct it (its height, say), choose another or refuse it.
	// After a refusal the world tries elsewhere.
	Place func(u *Unit, why Purpose, want Position) (Position, bool)

	// Hostile reports whether a creature attacks another unit on sight. By default that
	// is the players' side and the factions in its hostile_to or, for a friendly creature, whoever
	// would attack a player. It is also asked in each step about those whom the creature fights: when
	// the answer turns from true to false, the fight between the two ends.
	Hostile func(u, other *Unit) bool
	// Ally, if set, reports whether a unit would heal another. No fight starts or goes on
	// between allies. By default they are the players' side, or else one faction.
	Ally func(u, other *Unit) bool
	// Allow may veto an ability or a mechanic that is otherwise ready, for lack
	// of mana, say. To be asked does not mean that it starts.
	Allow func(u *Unit, ability string, target *Unit) bool
	// Casting says what a player is casting, for subject.is_casting and for interrupts. The game
	// ends that cast when it is told of an InterruptedEvent. By default players cast nothing.
	Casting func(player *Unit) (Cast, bool)
	// Hit and Heal are given each blow and each heal of a creature, to apply the
	// game's formulas. They pass it on to the world, or drop it if it misses, and
	// with it any effect, stun or push.
	// The defaults are [World.Hit] and [World.Heal].
	Hit  func(Blow)
	Heal func(Blow)
	// Event is told what happens, in order. It may change the world.
	Event func(Event)
}

func (h Host) withDefaults(w *World) Host {
	if h.Health != nil && h.SetHealth == nil {
		panic("combat: a Host with Health needs SetHealth too, or no creature could be healed or reset")
	}
	if h.Move == nil {
		h.Move = func(u *Unit, m Move) (Position, MoveStatus) { return m.Straight(u.at) }
	}
	if h.Sees == nil {
		h.Sees = func(_, _ Position) bool { return true }
	}
	if h.Place == nil {
		h.Place = func(_ *Unit, _ Purpose, want Position) (Position, bool) { return want, true }
	}
	if h.Hostile == nil {
		h.Hostile = isHostile
	}
	if h.Hit == nil {
		h.Hit = func(b Blow) { w.Hit(b) }
	}
	if h.Heal == nil {
		h.Heal = func(b Blow) { w.Heal(b) }
	}
	if h.Event == nil {
		h.Event = func(Event) {}
	}
	return h
}

// Move asks for one step of a walk.
type Move struct {
	Goal Position
	// StopM is how near to the goal it wants to be. It should go no nearer.
	StopM float64
	// SpeedMS is its speed in metres a second, and Dt the time that it has.
	SpeedMS float64
	Dt      time.Duration
}

// Straight carries out the move in a straight line.
func (m Move) Straight(from Position) (Position, MoveStatus) {
	if from.Distance(m.Goal) <= m.StopM {
		return from, Arrived
	}
	const slackM = 1e-9 // or rounding could leave a last step of nothing
	distanceM := from.exactly(m.Goal)
	leftM, status := distanceM-m.SpeedMS*m.Dt.Seconds(), Moving
	if leftM <= m.StopM+slackM {
		leftM, status = m.StopM, Arrived
	}
	k, g := leftM/distanceM, m.Goal
	return Position{g.X + k*(from.X-g.X), g.Y + k*(from.Y-g.Y), g.Z + k*(from.Z-g.Z)}, status
}

// MoveStatus says how a move went.
type MoveStatus uint8

// The outcomes of a move.
const (
	Moving  MoveStatus = iota // it is on its way
	Arrived                   // it is now within StopM of the goal
	Pending                   // a path is still being worked out
	NoPath                    // it cannot get within StopM of the goal
)

// Purpose says what a place is for. Later releases may add purposes.
type Purpose string

// The purposes of a place. One to flee or kite to, or to step aside to, is
// best refused if the straight way there is blocked.
const (
	Wander   Purpose = "wander"
	Waypoint Purpose = "waypoint"
	Flee     Purpose = "flee"
	Kite     Purpose = "kite"
	Summon   Purpose = "summon"  // where the unit's add appears; best refused if there is no way there
	Arrival  Purpose = "arrival" // where a step puts the unit or its add, whatever lies between
)
