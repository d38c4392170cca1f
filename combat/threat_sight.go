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
		return other != u && other.inPlay() && u.distanceTo(other) <= withinM && u.withinLeash(other.at) &&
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
	return other != u && (u.table().find(other) != nil || u.world.host.Hostile(u, other))
}

func (u *Unit) isAlly(other *Unit) bool {
	if !other.inPlay() || u.isPlayer() != other.isPlayer() {
		return false
	}
	return u.isPlayer() || !other.kind.isDummy() && other.kind.Faction() == u.kind.Faction()
}

// lowestAlly returns the ally within a distance that has the smallest share of
// its hit points: of several the earliest, and if none is hurt the creature itself.
func (u *Unit) lowestAlly(withinM float64, inSight bool) *Unit {
	lowest := u
	u.world.crowd.hurt.each(u.at, withinM, func(other *Unit) {
		share, least := other.hpPercent(), lowest.hpPercent()
		if (share < least || share == least && other.index < lowest.index) &&
			u.isAlly(other) && u.distanceTo(other) <= withinM && (!inSight || u.sees(other)) {
			lowest = other
		}
	})
	return lowest
}
