package combat

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
)

// never is the time of what has not happened.
const never = schedule.Never

// Unit is a creature or a player in a world.
type Unit struct {
	// A unit has three parts. Others read its body and its status while they decide,
	// so those change only between decisions. Its mind is its own.
	body
	status *status // never nil; write to it through mutableStatus
	mind

	world *World
	// Data is the game's own: its entity, say.
	Data any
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
func (u *Unit) Summoner() *Unit { return u.status.summoner }

// Position is where the unit was when the world last moved it or asked.
func (u *Unit) Position() Position { return u.at }

// Teleport puts the unit somewhere at once. It is how a game that does not
// set Host.Position moves its players.
func (u *Unit) Teleport(to Position) {
	w := u.world
	w.mayChange()
	w.put(u, to)
	if w.host.Teleport != nil {
		w.host.Teleport(u, to)
	}
}

// put is Teleport without telling the host.
func (w *World) put(u *Unit, at Position) {
	w.crowd.noteJump(u)
	u.sleep.Wake()
	u.at = at
}

// Health returns its hit points, and the most that it can have.
func (u *Unit) Health() (hp, maxHP float64) { return u.hp, u.maxHP }

// SetHealth sets its hit points, with no event and no threat. A dead player who is
// given some lives again from the next step. A dead creature stays at 0: see
// [World.Respawn].
func (u *Unit) SetHealth(hp float64) {
	w := u.world
	w.mayChange()
	if !u.isPlayer() && !u.Alive() {
		return
	}
	u.sleep.Wake()
	u.stir()
	u.hp = min(bounded(hp), u.maxHP)
	if w.host.SetHealth != nil {
		w.host.SetHealth(u, u.hp)
	}
}

// Alive reports whether it is in the world and has not died. A creature at 0
// hit points dies in its next turn.
func (u *Unit) Alive() bool { return u.life == alive || u.life == evading }

// Removed reports whether it has left the world. A dead add does so by itself, once its
// last steps, zones and effects are over.
func (u *Unit) Removed() bool { return u.isGone() }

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
func (u *Unit) InCombat() bool { return u.hasEnemies() || len(u.status.hatedBy) > 0 }

// Evading reports whether a creature is on its way home from a fight.
func (u *Unit) Evading() bool { return u.life == evading || u.givingUp }

// Home is the place from which a creature's leash is measured.
func (u *Unit) Home() Position {
	switch {
	case u.followedOwner() != nil:
		return u.status.owner.at
	case u.engaged():
		return u.fight.home
	case u.roams() && u.Summoner() == nil:
		return u.at
	}
	return u.post()
}

// post is where the creature belongs when it is not on the move: its spawn, or where its steps have taken it.
func (m *mind) post() Position {
	if m.steps != nil && m.steps.home != nil {
		return *m.steps.home
	}
	return m.spawn
}

// SetTags gives a unit words for subject.has_tag, in place of any that it was given before.
// Those in a creature's file stay.
func (u *Unit) SetTags(tags ...string) {
	u.world.mayChange()
	u.mutableLinks().tags = slices.Clone(tags)
}

func (u *Unit) hasTag(tag string) bool {
	return slices.Contains(u.status.tags, tag) || !u.isPlayer() && slices.Contains(u.kind.record.Tags, tag)
}

// kindName is the sensor subject.kind.
func (u *Unit) kindName() string {
	if u.isPlayer() {
		return "player"
	}
	return u.kind.ID()
}

func (u *Unit) now() time.Duration { return u.world.clock.Now() }

func (u *Unit) distanceTo(other *Unit) float64 { return u.at.Distance(other.at) }

func (u *Unit) sees(other *Unit) bool { return u.world.host.Sees(u.at, other.at) }
