package combat

import "slices"

// A patrol fights far from its spawn, where a member that respawns turns up. If
// that one joined from there, it would leash on the way and end the fight for all.

// findCamp notes where the fight of a group with a route began.
func (g *group) findCamp() {
	g.camped = false
	if g.route == nil {
		return
	}
	if i := slices.IndexFunc(g.members, (*Unit).hasEnemies); i >= 0 {
		g.camp, g.camped = g.members[i].fight.home, true
	}
}

// isLate reports whether the creature's patrol is in a fight without it.
func (u *Unit) isLate() bool {
	return u.group != nil && u.group.camped && u.roams() && !u.engaged()
}

// straggles reports whether it has to walk nearer before it can join that fight.
func (u *Unit) straggles() bool { return u.isLate() && u.at.Distance(u.group.camp) > u.leashM }

// newHome is the home of a fight that starts now.
func (u *Unit) newHome() Position {
	if u.isLate() && !u.straggles() {
		return u.group.camp
	}
	return u.Home()
}
