package combat

// SetHome moves a creature's spawn: the place from which its leash and its places are measured, round
// which it wanders, and to which it evades and respawns. It does not set off there by itself
// unless it is now beyond its leash.
func (u *Unit) SetHome(at Position) {
	u.world.mayChange()
	if !u.isPlayer() {
		u.setHome(at)
	}
}

func (u *Unit) setHome(at Position) {
	u.spawn = at
	if u.steps != nil {
		u.steps.home = nil
	}
	if u.engaged() {
		u.fight.home = at
	}
	u.sleep.Wake()
}

// SetPatrol gives a creature another route, from its start; nil is the one in its file. In a
// group, that is the route of them all.
func (u *Unit) SetPatrol(p *Patrol) {
	u.world.mayChange()
	if u.isPlayer() || u.isGone() {
		return
	}
	u.route, u.ownRoute = u.kind.route, p != nil
	if p != nil {
		u.route = p.own()
	}
	walkers := []*Unit{u}
	if g := u.group; g != nil {
		g.route, g.origin, g.walk, walkers = u.route, u.spawn, walk{}, g.members
	}
	for _, m := range walkers {
		m.walk = walk{}
		if m.steps != nil {
			m.steps.parked = false
		}
		m.sleep.Wake()
	}
}

// Group is the name of a creature's pack, or "".
func (u *Unit) Group() string {
	if u.group == nil {
		return ""
	}
	return u.group.name
}

// SetGroup moves a creature into another pack or, with "", out of any. It keeps its enemies.
func (u *Unit) SetGroup(name string) {
	w := u.world
	w.mayChange()
	if u.isPlayer() || u.isGone() || name == u.Group() {
		return
	}
	w.groups.leave(u)
	u.walk = walk{}
	if name != "" {
		w.groups.join(name, u)
		w.groups.unsorted = true
	}
	u.sleep.Wake()
}
