package combat

import (
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// threatTable is a creature's enemies, in the order in which they came.
type threatTable []threatEntry

type threatEntry struct {
	who     *Unit
	threat  float64
	actedAt time.Duration
	linked  bool // the creature is in who's hatedBy
	hostile bool // as Host.Hostile last said
}

func (m *mind) table() threatTable {
	if m.fight == nil {
		return nil
	}
	return m.fight.table
}

// find returns an enemy's entry, which is good until the table changes, or nil.
func (t threatTable) find(enemy *Unit) *threatEntry {
	for i := range t {
		if t[i].who == enemy {
			return &t[i]
		}
	}
	return nil
}

// highest is the entry with the most threat, the earliest on a tie, or nil.
func (t threatTable) highest() *threatEntry {
	var top *threatEntry
	for i := range t {
		if top == nil || t[i].threat > top.threat {
			top = &t[i]
		}
	}
	return top
}

// canFight reports whether an enemy can be on the creature's table.
func (u *Unit) canFight(enemy *Unit) bool {
	return !u.isPlayer() && !u.kind.isDummy() && !u.Evading() && u.Alive() &&
		enemy != nil && enemy != u && enemy.inPlay() && !u.outOfBounds(enemy) && !u.isAtPeaceWith(enemy)
}

// outOfBounds reports whether a boss takes no notice of someone.
func (u *Unit) outOfBounds(other *Unit) bool { return u.kind.isBoss() && !u.withinLeash(other.at) }

func (u *Unit) withinLeash(at Position) bool { return u.onLeashM(at) <= u.leashM }

// onLeashM is how much of the creature's leash it takes to reach a place.
func (u *Unit) onLeashM(at Position) float64 {
	if u.fightsForBoss() {
		return 0
	}
	if f := u.fight; f != nil && f.call != nil {
		return min(u.Home().Distance(at), f.call.onLeashM(at))
	}
	if home := u.Home(); home != at { // a patrol is always at home, and asks in each turn
		return home.Distance(at)
	}
	return 0
}

// leashUsedM is onLeashM for the creature's own place. Most that ask are idle, and at home.
func (u *Unit) leashUsedM() float64 {
	if u.fight == nil && u.status.summoner == nil && u.status.owner == nil && (u.roams() || u.at == u.post()) {
		return 0
	}
	return u.onLeashM(u.at)
}

// addEnemy returns an enemy's entry, which is new and at 0 if there was none. It
// returns nil if the creature does not heed the enemy.
func (u *Unit) addEnemy(enemy *Unit) *threatEntry {
	if !u.canFight(enemy) {
		return nil
	}
	if e := u.table().find(enemy); e != nil {
		return e
	}
	f := u.startFight(enemy)
	f.table, f.hadEnemies = append(f.table, threatEntry{who: enemy, actedAt: u.now(), hostile: u.world.hostJudges && u.world.host.Hostile(u, enemy)}), true
	if u.hasLead() {
		u.steps.lead = lead{}
	}
	u.queue(command{kind: cmdLinkEnemy, enemy: enemy})
	return u.table().find(enemy)
}

// linkEnemy lets an enemy, and the creature's group, know of a new entry.
func linkEnemy(u, enemy *Unit) {
	if !enemy.active() { // it has left all fights since it was seen, earlier in this tick
		u.dropEnemy(enemy)
	} else if e := u.table().find(enemy); e != nil && !e.linked {
		e.linked = true
		enemy.mutableStatus().hatedBy = withUnit(enemy.status.hatedBy, u)
		u.group.share(u, enemy, e.actedAt)
		defendOwner(enemy, u)
		assistOwner(u, enemy, false)
	}
}

func unlinkEnemy(u, enemy *Unit) {
	enemy.mutableStatus().hatedBy = withoutUnit(enemy.status.hatedBy, u)
}

// dropEnemies removes the entries for which drop holds.
func (u *Unit) dropEnemies(drop func(*threatEntry) bool) {
	f := u.fight
	if f == nil {
		return
	}
	kept := 0
	for i := range f.table {
		e := &f.table[i]
		if !drop(e) {
			f.table[kept] = *e
			kept++
			continue
		}
		if e.who == f.target {
			u.setTarget(nil)
		}
		if e.linked {
			u.queue(command{kind: cmdUnlinkEnemy, enemy: e.who})
		}
	}
	clear(f.table[kept:])
	f.table = f.table[:kept]
}

func (u *Unit) dropEnemy(enemy *Unit) {
	u.dropEnemies(func(e *threatEntry) bool { return e.who == enemy })
}

func everyone(*threatEntry) bool { return true }

// leaveTables takes the unit off the table of everyone who fights it.
func (u *Unit) leaveTables() {
	haters := u.status.hatedBy
	if len(haters) == 0 {
		return
	}
	u.status.hatedBy = nil
	for _, hater := range haters {
		hater.dropEnemy(u)
	}
}

// pruneThreat forgets those who are out of the fight.
func (u *Unit) pruneThreat() {
	ai, now := &u.kind.record.AI, u.now()
	u.dropEnemies(func(e *threatEntry) bool {
		if !e.who.inPlay() || u.outOfBounds(e.who) {
			return true
		}
		if (u.world.hostJudges || u.world.host.Ally != nil) && u.hasMadePeace(e) {
			u.queue(command{kind: cmdMakePeace, enemy: e.who})
			return true
		}
		if ai.DisengageAfterS == 0 {
			return false
		}
		if u.kind.aggroOnSight && u.distanceTo(e.who) <= max(ai.AggroRangeM, u.attackRangeM()) && u.sees(e.who) {
			e.actedAt = now
		}
		return u.hasDisengaged(e.actedAt)
	})
	if ai.ForgetS > 0 && !u.Evading() {
		u.watchEnemies()
	}
}

// hasDisengaged reports whether an enemy who last acted then is forgotten by now.
func (u *Unit) hasDisengaged(actedAt time.Duration) bool {
	afterS := u.kind.record.AI.DisengageAfterS
	return afterS > 0 && u.now()-actedAt >= program.Seconds(afterS)
}

// topTarget is the enemy with the most threat among those who may be its target, or nil.
func (u *Unit) topTarget() *Unit {
	t := u.table()
	if len(t) == 0 {
		return nil
	}
	top, mayBe := threatEntry{threat: -1}, u.targetFilter()
	for _, e := range t {
		if e.threat > top.threat && mayBe(u, e.who) {
			top = e
		}
	}
	return top.who
}
