package combat

import (
	"math"
	"slices"
	"time"
)

// group is a pack that walks, fights and evades together. It changes only
// while nobody decides.
type group struct {
	name    string
	members []*Unit
	sharing bool // an enemy is being passed round
	// bossFights holds from the pull of a boss among them until its reset or death.
	bossFights bool

	// route is that of the first member to have one, and origin that one's spawn.
	// The others keep the places round it that they had at their spawns.
	route   *Patrol
	origin  Position
	walk    walk
	paceMS  float64 // of the slowest
	waiting bool    // for a member that fights or evades
	// camp is the home of the fight that a group with a route is in, if camped.
	camp   Position
	camped bool
}

// groups are a world's groups, in the order in which their first members were spawned.
// That order follows from the members alone, so a restored world has it too.
type groups struct {
	list     []*group
	byName   map[string]*group
	unsorted bool // some group has another first member
}

func (gs *groups) join(name string, u *Unit) {
	g := gs.byName[name]
	if g == nil {
		if gs.byName == nil {
			gs.byName = map[string]*group{}
		}
		g = &group{name: name}
		gs.byName[name], gs.list = g, append(gs.list, g)
	}
	u.group, g.members = g, withUnit(g.members, u)
	if g.route == nil {
		g.route, g.origin = u.route, u.spawn
	}
}

func (gs *groups) leave(u *Unit) {
	g := u.group
	if g == nil {
		return
	}
	gs.unsorted = gs.unsorted || g.members[0] == u
	g.members, u.group = withoutUnit(g.members, u), nil
	if len(g.members) == 0 {
		delete(gs.byName, g.name)
	}
}

// lead runs before the creatures decide.
func (gs *groups) lead() {
	if gs.unsorted {
		gs.list = slices.DeleteFunc(gs.list, func(g *group) bool { return len(g.members) == 0 })
		slices.SortFunc(gs.list, func(a, b *group) int { return bySpawnOrder(a.members[0], b.members[0]) })
		gs.unsorted = false
	}
	for _, g := range gs.list {
		g.bossFights = slices.ContainsFunc(g.members, (*Unit).isPulledBoss)
		g.findCamp()
		g.rejoin()
		if g.route != nil {
			g.lead()
		}
	}
}

// lead sends the members on the next leg, once all have finished the last.
func (g *group) lead() {
	var leader *Unit
	arrived := true
	g.paceMS, g.waiting = math.Inf(1), false
	for _, m := range g.members {
		if !m.Alive() {
			continue
		}
		g.waiting = g.waiting || m.engaged()
		if !m.roams() || m.kind.record.Stats.MoveSpeedMS == 0 {
			continue
		}
		if leader == nil {
			leader = m
		}
		if m.walk.legs != g.walk.legs { // it is new, or has respawned
			g.send(m)
		}
		g.paceMS, arrived = min(g.paceMS, g.route.speedOf(m)), arrived && !m.walk.underWay
	}
	if leader == nil {
		g.walk = walk{} // those who respawn start from the beginning
	}
	if leader == nil || !arrived || g.waiting {
		return
	}
	if g.walk.underWay {
		g.walk.endLeg(leader, g.route)
	}
	if leader.now() >= g.walk.restUntil {
		g.walk.startLeg(leader, g.route, g.origin)
		for _, m := range g.members {
			g.send(m)
		}
	}
}

// send gives a member its own goal for the leg.
func (g *group) send(m *Unit) {
	m.walk = walk{legs: g.walk.legs}
	if !g.walk.underWay || !m.Alive() {
		return
	}
	goal, ok := m.world.host.Place(m, Waypoint, g.walk.goal.plus(m.spawn.flat().Sub(g.origin.flat())))
	if !ok {
		goal = g.walk.goal
	}
	m.walk.goal, m.walk.underWay = goal, true
}

// share enters one member's enemy on the tables of all who are on its side. g may be nil.
func (g *group) share(from, enemy *Unit, actedAt time.Duration) {
	if g == nil || g.sharing {
		return
	}
	g.sharing = true // each new entry would share itself again
	for _, m := range g.members {
		if m.friendly == from.friendly {
			m.adoptEnemy(enemy, actedAt)
		}
	}
	g.sharing = false
}

// adoptEnemy enters an enemy of the creature's group, as old as it is to the group.
func (u *Unit) adoptEnemy(enemy *Unit, actedAt time.Duration) {
	if e := u.table().find(enemy); e != nil {
		e.actedAt = max(e.actedAt, actedAt)
	} else if u.Alive() && !u.hasDisengaged(actedAt) && !u.straggles() && !u.hasEscaped(enemy) {
		if e := u.assist(enemy); e != nil {
			e.actedAt = actedAt
		}
	}
}

// hasEscaped reports whether one that can only run has just left the fight, and the enemy is far. To be
// drawn in again would only have it flee and come back without end.
func (u *Unit) hasEscaped(enemy *Unit) bool {
	onlyRuns := u.kind.Role() == RoleNormal && !u.kind.can.Attacks
	return onlyRuns && u.world.secondsSince(u.calmSince) < retryEvery.Seconds() && u.distanceTo(enemy) > u.kind.record.AI.AggroRangeM
}

// rejoin brings back a member that fled or respawned, if the group's fight is within
// its leash. Otherwise it rejoins when the group is next hit.
func (g *group) rejoin() {
	i := slices.IndexFunc(g.members, (*Unit).hasEnemies)
	if i < 0 {
		return
	}
	g.sharing = true
	for _, m := range g.members {
		if m.active() && len(m.table()) == 0 && m.friendly == g.members[i].friendly {
			m.adoptEnemiesOf(g.members[i])
		}
	}
	g.sharing = false
}

// adoptEnemiesOf takes those within its leash. It learns no more of where they are than the other knows.
func (u *Unit) adoptEnemiesOf(other *Unit) {
	for _, e := range other.table() {
		seen := other.sightingOf(e.who)
		if !u.withinLeash(e.who.at) || seen != nil && u.hasForgotten(seen) {
			continue
		}
		u.adoptEnemy(e.who, e.actedAt)
		if seen != nil && u.table().find(e.who) != nil {
			u.learnSighting(*seen)
		}
	}
}

// evadeIfIdle runs last in a step. A group whose tables are all empty evades.
func (gs *groups) evadeIfIdle() {
	for _, g := range gs.list {
		if !slices.ContainsFunc(g.members, keepsGroupFighting) {
			g.evade()
		}
	}
}

func keepsGroupFighting(m *Unit) bool {
	return m.isPulledBoss() || m.engaged() && (m.hasEnemies() || m.fight.cast.holdsStill() || m.isSearching())
}

func (m *mind) isPulledBoss() bool { return m.kind.isBoss() && m.engaged() }

// fightsForBoss reports whether the creature's boss is in a fight. Neither its leash nor the
// want of a path sends it home then: it would only be called back, over and over.
func (m *mind) fightsForBoss() bool { return m.group != nil && m.group.bossFights && !m.kind.isBoss() }

// memberLeashed has the group evade, unless a boss among them is in the fight.
func (g *group) memberLeashed() {
	if g != nil && !slices.ContainsFunc(g.members, (*Unit).isPulledBoss) {
		g.evade()
	}
}

// evade has every member that is in the fight leave it. g may be nil.
func (g *group) evade() {
	if g == nil {
		return
	}
	for _, m := range g.members {
		if m.engaged() {
			m.giveUp(keepOnReset{})
		}
	}
}

// clearUpAfterFallen ends the adds, zones and effects that dead members have left in a fight that is over.
func (g *group) clearUpAfterFallen() {
	for _, m := range slices.Clone(g.members) {
		if m.isDead() && m.hasStatus() {
			m.status.era.resets++
			m.endRunsOfFight()
			m.world.closeZonesOf(m)
			dismissAdds(m, everyAdd)
		}
	}
}
