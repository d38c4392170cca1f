package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// entry is one enemy on a creature's threat table.
type entry struct {
	who     *Unit
	threat  float64
	actedAt time.Duration
	linked  bool // the creature is in who's hatedBy
}

func (u *Unit) table() []entry {
	if u.fight == nil {
		return nil
	}
	return u.fight.table
}

// find returns an enemy's entry, which is good until the table changes, or nil.
func (u *Unit) find(enemy *Unit) *entry {
	table := u.table()
	for i := range table {
		if table[i].who == enemy {
			return &table[i]
		}
	}
	return nil
}

// heeds reports whether an enemy can be on the creature's table.
func (u *Unit) heeds(enemy *Unit) bool {
	return u.kind != nil && !u.kind.dummy && !u.evading && u.Alive() &&
		enemy != nil && enemy != u && enemy.targetable() && !u.outOfBounds(enemy)
}

// outOfBounds reports whether a boss takes no notice of someone.
func (u *Unit) outOfBounds(other *Unit) bool { return u.kind.boss && !u.withinLeash(other.at) }

func (u *Unit) withinLeash(at Position) bool { return u.onLeashM(at) <= u.leashM }

// onLeashM is how much of the creature's leash it takes to reach a place.
func (u *Unit) onLeashM(at Position) float64 {
	if u.standsByBoss() {
		return 0
	}
	return u.Home().Distance(at)
}

// enter returns an enemy's entry, which is new and at 0 if there was none. It
// returns nil if the creature does not heed the enemy.
func (u *Unit) enter(enemy *Unit) *entry {
	if !u.heeds(enemy) {
		return nil
	}
	if e := u.find(enemy); e != nil {
		return e
	}
	f := u.engage()
	f.table, f.hadEnemies = append(f.table, entry{who: enemy, actedAt: u.world.now}), true
	u.later(step{do: link, other: enemy})
	return u.find(enemy)
}

// link lets an enemy, and the creature's group, know of a new entry.
func link(u *Unit, s step) {
	if s.other.out { // it has left all fights since it was seen, earlier in this tick
		u.forget(func(e *entry) bool { return e.who == s.other })
	} else if e := u.find(s.other); e != nil && !e.linked {
		e.linked = true
		s.other.tie().hatedBy = append(s.other.tie().hatedBy, u)
		u.group.share(s.other, e.actedAt)
	}
}

func unlink(u *Unit, s step) {
	if i := slices.Index(s.other.tied().hatedBy, u); i >= 0 {
		s.other.ties.hatedBy = slices.Delete(s.other.ties.hatedBy, i, i+1)
	}
}

// forget removes the entries for which drop holds.
func (u *Unit) forget(drop func(*entry) bool) {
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
			u.later(step{do: unlink, other: e.who})
		}
	}
	clear(f.table[kept:])
	f.table = f.table[:kept]
}

func everyone(*entry) bool { return true }

// leaveTables takes the unit off the table of everyone who fights it.
func (u *Unit) leaveTables() {
	haters := u.tied().hatedBy
	if len(haters) == 0 {
		return
	}
	u.ties.hatedBy = nil
	for _, hater := range haters {
		hater.forget(func(e *entry) bool { return e.who == u })
	}
}

// prune forgets those who are out of the fight.
func (u *Unit) prune() {
	ai, now := &u.kind.record.AI, u.world.now
	u.forget(func(e *entry) bool {
		if !e.who.targetable() || u.outOfBounds(e.who) {
			return true
		}
		if ai.DisengageAfterS == 0 {
			return false
		}
		if u.kind.aggroOnSight && u.distanceTo(e.who) <= max(ai.AggroRangeM, u.attackRangeM()) && u.sees(e.who) {
			e.actedAt = now
		}
		return u.lapsed(e.actedAt)
	})
}

// lapsed reports whether an enemy who last acted then is forgotten by now.
func (u *Unit) lapsed(actedAt time.Duration) bool {
	afterS := u.kind.record.AI.DisengageAfterS
	return afterS > 0 && u.world.now-actedAt >= program.Seconds(afterS)
}
