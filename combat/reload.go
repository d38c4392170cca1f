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
// and cast wherever their ids are still there, and so do its reactions, by id or else by event.
// Its adds follow it. A group keeps
// the route that it has.
func (u *Unit) Switch(to *Creature) {
	mustBeLoaded(to)
	w := u.world
	w.mayChange()
	if u.isPlayer() || u.kind == to || u.isGone() {
		return
	}
	w.undisturbed(func() { u.switchTo(to) })
}

func (u *Unit) switchTo(to *Creature) {
	w := u.world
	u.finishRunsMissingFrom(to)
	if u.isGone() {
		return
	}
	u.dropSideCasts(func(c *cast) bool { return !c.fits(to) }, func(c cast) { announceCancel(u, c, "reload") })
	if u.fight.isCasting() && !u.fight.cast.fits(to) {
		u.cancelCast("reload")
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
	w.fitReactions(u)
	u.fitSenses()
	updateSide(u)
	u.sleep.Wake()
	u.brain.Switch(u, to.program)
	u.haltLeftoverSteps()
	for _, add := range slices.Concat(u.status.adds, u.status.corpses) {
		add.leashM = u.leashM
		if kind := to.summonable(add.kind.ID()); kind != nil && kind != add.kind && !add.isGone() {
			add.switchTo(kind)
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

// summonable returns the creature with an id that c or its adds can summon, or nil. c may be nil.
func (c *Creature) summonable(id string) *Creature {
	seen := map[*Creature]bool{c: true, nil: true}
	for queue := []*Creature{c}; len(queue) > 0 && c != nil; queue = queue[1:] {
		if add := queue[0].adds[id]; add != nil {
			return add
		}
		for _, add := range queue[0].adds {
			if !seen[add] {
				seen[add], queue = true, append(queue, add)
			}
		}
	}
	return nil
}

// counterpart returns the creature's ability or mechanic with the id of another, or nil.
func (c *Creature) counterpart(id string, mechanic bool) *ability {
	list := c.abilities
	if mechanic {
		list = c.mechanics
	}
	if i := slices.IndexFunc(list, func(a *ability) bool { return a.ID == id }); i >= 0 {
		return list[i]
	}
	return nil
}

// fits reports whether a cast can go on as one of another creature.
func (c *cast) fits(kind *Creature) bool {
	return c.suits(kind.counterpart(c.ability.ID, c.ability.mechanic))
}

// suits reports whether what has been aimed makes sense for an ability, which may be nil.
func (c *cast) suits(a *ability) bool {
	if a == nil || c.target == nil || c.channelling && !a.isChannel() {
		return false
	}
	return c.detail == nil || (c.detail.spots[0].RadiusM > 0) == (a.area != nil)
}
