package combat

import (
	"slices"

	"github.com/instinct/instinct"
)

// Reload loads the creature of the same id from another pack, and tunes it as
// this one was. If that fails it returns c itself with the error, so the result
// is always fit for [Unit.Switch].
func (c *Creature) Reload(from *instinct.Pack) (*Creature, error) {
	fresh, err := LoadCreature(c.vocabulary, from, c.ID())
	for i := 0; err == nil && i < len(c.tunings); i++ {
		fresh, err = fresh.Tune(c.tunings[i])
	}
	if err != nil {
		return c, err
	}
	return fresh, nil
}

// Switch turns a live creature into another, usually one that was reloaded. Its
// brain switches as [instinct.Brain.Switch] says. It keeps its place, its threat
// table and its share of hit points, and also its phase, cooldowns, mechanic timers
// and cast wherever their ids are still there. Its adds follow it. A group keeps
// the route that it has.
func (u *Unit) Switch(to *Creature) {
	mustBeLoaded(to)
	w := u.world
	w.mayChange()
	if u.isPlayer() || u.kind == to || u.isGone() {
		return
	}
	progress := progressOf(u)
	u.kind = to
	if u.Summoner() == nil {
		u.leashM = to.leashM
	}
	if !u.ownRoute {
		u.route = to.route
		if u.route == nil {
			u.walk = walk{}
		}
	}
	u.resize(to.record.Stats.MaxHP)
	if to.isDummy() {
		u.dropEnemies(everyone)
	}
	resume(u, progress, 0)
	w.crowd.register(u, w.units)
	u.sleep.Wake()
	u.brain.Switch(u, to.program)
	for _, add := range slices.Clone(u.status.adds) {
		add.leashM = u.leashM
		if kind := to.summonable(add.kind.ID()); kind != nil {
			add.Switch(kind)
		}
	}
}

// resize changes the most hit points that the unit can have, and keeps its
// share, unless they are the game's.
func (u *Unit) resize(maxHP float64) {
	if u.maxHP != maxHP && u.world.host.Health == nil {
		u.hp, u.maxHP = u.hp/u.maxHP*maxHP, maxHP
	}
}

// summonable returns the creature with an id that c can summon, or nil. c may be nil.
func (c *Creature) summonable(id string) *Creature {
	if c == nil {
		return nil
	}
	var all []summons
	for _, p := range c.phases {
		all = append(all, p.summons...)
	}
	for _, a := range slices.Concat(c.abilities, c.mechanics) {
		all = append(all, a.summons...)
	}
	if i := slices.IndexFunc(all, func(s summons) bool { return s.kind.ID() == id }); i >= 0 {
		return all[i].kind
	}
	return nil
}
