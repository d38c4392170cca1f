package combat

import "slices"

// nearestEnemy returns the nearest enemy that the creature sees within a
// distance, leaving out those beyond its leash. It is nil if there is none.
func (u *Unit) nearestEnemy(withinM float64) *Unit {
	w := u.world
	if u.Evading() || u.kind.isDummy() {
		return nil
	}
	foes := &w.crowd.foes
	id, _, found := foes.grid.Nearest(u.at.flat(), withinM+roundingM, func(id int32) bool {
		other := foes.units[id]
		return other != u && other.targetable() && u.distanceTo(other) <= withinM && u.withinLeash(other.at) &&
			w.host.Hostile(u, other) && u.sees(other)
	})
	if !found {
		return nil
	}
	return foes.units[id]
}

// isEnemy also holds for one that a creature fights without being hostile to it. A
// player's enemies are the creatures that fight any player.
func (u *Unit) isEnemy(other *Unit) bool {
	if u.isPlayer() {
		return other.hasEnemies() && slices.ContainsFunc(other.table(), func(e threatEntry) bool { return e.who.isPlayer() })
	}
	return other != u && (u.enemies().find(other) != nil || u.world.host.Hostile(u, other))
}

// isAlly reports whether the unit would heal another, or itself.
func (u *Unit) isAlly(other *Unit) bool {
	return other.inPlay() && !other.kind.isDummy() && u.isOnSideOf(other)
}

func (u *Unit) isOnSideOf(other *Unit) bool {
	return u.isPlayer() == other.isPlayer() && (u.isPlayer() || other.kind.Faction() == u.kind.Faction())
}

// lowestAlly returns the ally within a distance that has the smallest share of
// its hit points: of several the earliest, and if none is hurt the creature itself.
func (u *Unit) lowestAlly(withinM float64, inSight bool) *Unit {
	lowest := u
	look := func(other *Unit) {
		share, least := other.hpPercent(), lowest.hpPercent()
		if (share < least || share == least && other.index < lowest.index) &&
			u.isAlly(other) && other.targetable() && u.distanceTo(other) <= withinM && (!inSight || u.sees(other)) {
			lowest = other
		}
	}
	if u.world.clock.Deciding() {
		u.world.crowd.hurt.each(u.at, withinM, look)
		return lowest
	}
	// A reaction sees the wounds of this very tick.
	for _, other := range u.world.appendAround(nil, u.at, withinM, func(other *Unit) bool { return other.hp < other.maxHP }) {
		look(other)
	}
	return lowest
}

// isFriendOf reports whether what the unit does to another is no attack.
func (u *Unit) isFriendOf(other *Unit) bool {
	return u == other || u.isOnSideOf(other) && (u.isPlayer() || !u.isEnemy(other))
}
