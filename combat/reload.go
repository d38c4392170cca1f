package combat

import (
	"slices"
	"time"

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
	if w.mayChange(); u.kind == nil || u.kind == to || u.gone {
		return
	}
	progress := u.progress()
	u.kind = to
	if u.Summoner() == nil {
		u.leashM = to.leashM
	}
	if !u.ownRoute {
		if u.route = to.route; u.route == nil {
			u.walk = walk{}
		}
	}
	u.resize(to.record.Stats.MaxHP)
	if to.dummy {
		u.forget(everyone)
	}
	u.resume(progress, 0)
	w.crowd.meet(u, w.units)
	u.wakeAt = 0
	u.brain.Switch(u, to.program)
	for _, add := range slices.Clone(u.tied().adds) {
		if add.leashM = u.leashM; to.summonable(add.kind.ID()) != nil {
			add.Switch(to.summonable(add.kind.ID()))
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
	for _, d := range slices.Concat(c.abilities, c.mechanics) {
		all = append(all, d.summons...)
	}
	if i := slices.IndexFunc(all, func(s summons) bool { return s.kind.ID() == id }); i >= 0 {
		return all[i].kind
	}
	return nil
}

// progress is the state that goes by a creature's phases, abilities and mechanics,
// under their ids. It is part of a save.
type progress struct {
	Phase    string                   `cbor:"1,keyasint,omitempty"`
	Ability  string                   `cbor:"2,keyasint,omitempty"` // being cast
	Mechanic string                   `cbor:"3,keyasint,omitempty"` // likewise
	ReadyAt  map[string]time.Duration `cbor:"4,keyasint,omitempty"`
	DueAt    map[string]time.Duration `cbor:"5,keyasint,omitempty"` // on the fight's clock
}

func (u *Unit) progress() (p progress) {
	if u.phase > 0 {
		p.Phase = u.Phase()
	}
	f := u.fight
	if f == nil {
		return p
	}
	p.ReadyAt, p.DueAt = map[string]time.Duration{}, map[string]time.Duration{}
	for i, t := range f.readyAt {
		p.ReadyAt[u.kind.abilities[i].ID] = t
	}
	for i, t := range f.dueAt {
		p.DueAt[u.kind.mechanics[i].ID] = t
	}
	if d := f.cast.deed; d != nil && d.mechanic {
		p.Mechanic = d.ID
	} else if d != nil {
		p.Ability = d.ID
	}
	return p
}

// resume fits progress to the unit's creature, which may have changed. With its
// phase gone it is in the first, and the triggers lead it on from there.
func (u *Unit) resume(p progress, shift time.Duration) {
	kind, f := u.kind, u.fight
	phase := slices.IndexFunc(kind.phases, func(each phase) bool { return p.Phase == "" || each.ID == p.Phase })
	u.phase, u.chose = int16(max(phase, 0)), false
	if f == nil {
		return
	}
	if phase < 0 || u.nextPhase() == &noPhase {
		f.stage, f.shielded, f.addsCalled, f.mechanicEnded = fighting, false, false, false
	}
	f.readyAt, f.dueAt, f.cast.deed = make([]time.Duration, len(kind.abilities)), make([]time.Duration, len(kind.mechanics)), nil
	for i, d := range kind.abilities {
		if t, known := p.ReadyAt[d.ID]; known {
			f.readyAt[i] = t + shift
		}
		if d.ID == p.Ability {
			f.cast.deed = d
		}
	}
	for i, d := range kind.mechanics {
		if t, known := p.DueAt[d.ID]; known {
			f.dueAt[i] = t
		} else {
			f.dueAt[i] = f.clock + d.first
		}
		if d.ID == p.Mechanic {
			f.cast.deed = d
		}
	}
	if f.cast.deed == nil || f.cast.target == nil {
		f.cast = cast{}
	}
}
