package combat

// nearestEnemy returns the nearest enemy that the creature sees within a
// distance, leaving out those beyond its leash. It is nil if there is none.
func (u *Unit) nearestEnemy(withinM float64) *Unit {
	w := u.world
	if u.evading || u.kind.dummy {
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

// isEnemy also holds for one that the creature fights without being hostile to it.
func (u *Unit) isEnemy(other *Unit) bool {
	return other != u && (u.find(other) != nil || u.world.host.Hostile(u, other))
}

func (u *Unit) isAlly(other *Unit) bool {
	return other.kind != nil && !other.kind.dummy && other.targetable() && other.kind.Faction() == u.kind.Faction()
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
