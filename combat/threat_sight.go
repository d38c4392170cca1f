package combat

// nearestEnemy returns the nearest enemy that the creature sees within a
// distance, leaving out those beyond its leash. It is nil if there is none.
func (u *Unit) nearestEnemy(withinM float64) *Unit {
	w := u.world
	if w.crowd.nearFoes.isEmptyAround(u.at, withinM+roundingM) || u.Evading() || u.kind.isDummy() {
		return nil
	}
	foes := &w.crowd.foes
	if !u.hunted && foes.grid.NoneWithin(u.at.flat(), withinM+roundingM) { // one who is hunted would find itself
		return nil
	}
	id, _, found := foes.grid.Nearest(u.at.flat(), withinM+roundingM, func(id int32) bool {
		other := foes.units[id]
		return other != u && other.targetable() && u.distanceTo(other) <= withinM && u.withinLeash(other.at) &&
			w.host.Hostile(u, other) && !u.isAtPeaceWith(other) && u.isInView(other.at) && u.sees(other)
	})
	if !found {
		return nil
	}
	return foes.units[id]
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
