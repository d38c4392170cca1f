package combat

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct"
)

// A unit is either with the players or not. Among those who are not, factions tell allies from enemies.

// allegiance overrules the side that a creature has by its file or its owner. Saves hold these numbers.
type allegiance uint8

const (
	unchanged allegiance = iota
	turnedFriendly
	turnedHostile
)

func allegianceOf(friendly bool) allegiance {
	if friendly {
		return turnedFriendly
	}
	return turnedHostile
}

// Friendly reports whether the unit is a player, or a creature on the players' side.
func (u *Unit) Friendly() bool { return u.player || u.friendly }

// SetFriendly puts a creature on the players' side or against them, until it is set again.
// Its pets go with it. The fights that this makes void end.
func (u *Unit) SetFriendly(friendly bool) {
	u.world.mayChange()
	if u.isPlayer() || u.isGone() {
		return
	}
	l := u.mutableLinks()
	l.sideByHost, l.sideByStep = allegianceOf(friendly), unchanged
	updateSide(u)
	u.world.flush()
}

func setSideStep(s step) instinct.Status {
	side := allegianceOf(s.call.Bool("friendly"))
	return s.change(func() {
		s.mutableLinks().sideByStep = side
		updateSide(s.Unit)
	})
}

// revertSide undoes set_side, at a reset or a respawn.
func revertSide(u *Unit) {
	if u.status.sideByStep != unchanged {
		u.status.sideByStep = unchanged
		updateSide(u)
	}
}

// shouldBeFriendly works out a creature's side.
func (u *Unit) shouldBeFriendly() bool {
	if side := cmp.Or(u.status.sideByStep, u.status.sideByHost); side != unchanged {
		return side == turnedFriendly
	}
	if owner := u.status.owner; owner != nil {
		return owner.Friendly()
	}
	return u.kind.record.Friendly
}

// updateSide follows any change to what the side of a creature depends on.
func updateSide(u *Unit) {
	if u.isGone() {
		return
	}
	changed := u.friendly != u.shouldBeFriendly()
	if changed {
		u.friendly = !u.friendly
		u.world.crowd.huntAll(u.world.units)
		u.world.emit(Event{Kind: SideEvent, Unit: u})
		u.sleep.Wake()
	}
	if changed || u.status.owner != nil {
		endVoidFights(u, changed && !u.friendly)
	}
	for _, pet := range u.status.pets {
		updateSide(pet)
	}
}

// endVoidFights ends the creature's fights with those who are now its allies and, if it has deserted the
// players, those that it had only for their sake. If that leaves it no enemy it simply stops where it
// is, since an evade would heal it, end its steps and undo set_side.
func endVoidFights(u *Unit, deserted bool) {
	had, hostile := u.hasEnemies(), u.world.host.Hostile
	others := slices.Clone(u.status.hatedBy)
	for _, e := range u.table() {
		others = append(others, e.who)
	}
	for _, other := range others {
		if u.isOnSideOf(other) || deserted && !other.Friendly() && !hostile(u, other) && !hostile(other, u) {
			makePeace(u, other)
		}
	}
	if had && !u.hasEnemies() {
		endFight(u)
	}
}

// makePeace ends the fight between two, with the casts that would start it again.
func makePeace(a, b *Unit) {
	for _, pair := range [...][2]*Unit{{a, b}, {b, a}} {
		u, other := pair[0], pair[1]
		isAtOther := func(c *cast) bool {
			return c.ability.harmful && c.ability.area == nil && slices.Contains(c.detail.targetsOr(c.target), other)
		}
		u.dropEnemy(other)
		if u.fight.isCasting() && isAtOther(&u.fight.cast) {
			u.cancelCast("no_target")
		}
		u.dropSideCasts(isAtOther, func(c cast) { announceCancel(u, c, "no_target") })
	}
}

// keepTruces comes after all the blows of a step, any of which could undo a peace.
func (w *World) keepTruces() {
	for _, pair := range w.truces {
		makePeace(pair[0], pair[1])
	}
	w.truces = emptied(w.truces)
	w.flush()
}

// isHostile is the default Host.Hostile.
func isHostile(u, other *Unit) bool {
	switch {
	case u.friendly && other.Friendly():
		return false
	case other.Friendly():
		return true
	case u.friendly && other.threatensPlayers():
		return true
	}
	mine, theirs := u.topOwner(), other.topOwner()
	return !mine.isPlayer() && !theirs.isPlayer() && slices.Contains(mine.kind.record.HostileTo, theirs.kind.Faction())
}

// threatensPlayers reports whether a creature attacks them on sight, or is doing so for some cause.
func (u *Unit) threatensPlayers() bool {
	switch {
	case u.kind.aggroOnSight:
		return true
	case u.world.clock.Deciding():
		return u.kind.can.Attacks && u.seen.fightsPlayers
	}
	return u.kind.can.Attacks && u.fightsPlayers()
}

func (u *Unit) fightsPlayers() bool {
	return u.hasEnemies() && slices.ContainsFunc(u.table(), func(e threatEntry) bool { return e.who.Friendly() })
}

// isEnemy also holds for one that a creature fights without being hostile to it. A
// player's enemies are the creatures that fight anyone of the players' side.
func (u *Unit) isEnemy(other *Unit) bool {
	if u.isPlayer() {
		return other.fightsPlayers()
	}
	return other != u && (u.enemies().find(other) != nil || u.world.host.Hostile(u, other) && !u.isAtPeaceWith(other))
}

// isAlly reports whether the unit would heal another, or itself.
func (u *Unit) isAlly(other *Unit) bool {
	return other.inPlay() && !other.kind.isDummy() && u.isOnSideOf(other)
}

func (u *Unit) isOnSideOf(other *Unit) bool {
	if ask := u.world.host.Ally; ask != nil && u != other && !u.isGone() && !other.isGone() {
		return ask(u, other)
	}
	if u.Friendly() || other.Friendly() {
		return u.Friendly() == other.Friendly()
	}
	mine, theirs := u.topOwner(), other.topOwner()
	return mine == theirs || !mine.isPlayer() && !theirs.isPlayer() && mine.kind.Faction() == theirs.kind.Faction()
}

// isAtPeaceWith reports whether no blow starts a fight between the two. Creatures
// that only share a faction can still come to blows.
func (u *Unit) isAtPeaceWith(other *Unit) bool {
	bound := u.friendly || u.world.host.Ally != nil || u.topOwner() == other.topOwner()
	return bound && u.isOnSideOf(other)
}

// isFriendOf reports whether what the unit does to another is no attack.
func (u *Unit) isFriendOf(other *Unit) bool {
	return u == other || u.isOnSideOf(other) && (u.isPlayer() || !u.isEnemy(other))
}

// hasMadePeace asks the host about an enemy, and reports whether it was hostile and no longer is.
func (u *Unit) hasMadePeace(e *threatEntry) bool {
	w := u.world
	if w.host.Ally != nil && w.host.Ally(u, e.who) {
		return true
	}
	if !w.hostJudges {
		return false
	}
	was := e.hostile
	e.hostile = w.host.Hostile(u, e.who)
	return was && !e.hostile
}
