package combat

import (
	"cmp"
	"slices"
)

// operation is one thing that a blow or a heal of an ability does besides its amount.
type operation func(w *World, b Blow)

// operationsOf spells out what an ability's keys are shorthand for.
func operationsOf(a *ability) []operation {
	var list []operation
	when := func(wanted bool, do operation) {
		if wanted {
			list = append(list, do)
		}
	}
	when(a.Dispel != "", func(w *World, b Blow) { w.dispel(b.Target, func(e *effect) bool { return e.hasTag(a.Dispel) }) })
	when(a.effect != nil, func(w *World, b Blow) {
		if b.era == b.By.status.era { // else the host has held the blow until its fight was over
			w.applyEffect(b.By, b.Target, a.effect, 1)
		}
	})
	when(a.Interrupt, func(w *World, b Blow) { w.interrupt(b.By, b.Target) })
	when(a.StunS > 0, func(w *World, b Blow) { w.stun(b.By, b.Target, durationOf(a.StunS)) })
	when(a.PushM != 0, func(w *World, b Blow) { w.push(b.By, b.Target, b.centre, a.PushM) })
	return list
}

// resolveQueuedCast is resolveCast for a cast that may have been overtaken since its turn.
func resolveQueuedCast(caster *Unit, c cast, castIn *fight) {
	switch {
	case caster.fight != castIn && c.ability.isChannel(): // its end has been told
	case caster.fight != castIn && caster.Alive():
		announceCancel(caster, c, "reset")
	case caster.fight != castIn:
		announceCancel(caster, c, "death")
	case !resolveCast(caster, c, nil) && !c.ability.isChannel():
		announceCancel(caster, c, "no_target")
	}
}

// resolveCast gives a cast its effect, and reports whether it had anywhere to land.
// bearer is the one whose effect has set it off, or nil.
func resolveCast(caster *Unit, c cast, bearer *Unit) bool {
	w, a := caster.world, c.ability
	if !c.hasSomewhereToLand(caster, bearer) {
		return false
	}
	w.busy++
	defer func() { w.busy-- }()
	var room [1]spot
	l, spots := newLanding(caster, a, bearer), c.appendSpots(room[:0])
	switch {
	case a.IsZone():
		for _, s := range spots {
			w.openZone(l, s)
		}
	case a.area == nil:
		l.land(spots...)
	default:
		for i := range spots {
			l.land(spots[i : i+1]...)
		}
	}
	if a.harmful && a.Heals() {
		healed := caster
		if a.target.from == fromLowestHPAlly {
			healed = c.target
		}
		l.centre, l.targetsHit = caster.at, max(l.reachedInAll, 1)
		if healed.inPlay() && l.stands() {
			w.host.Heal(Blow{By: caster, Target: healed, Amount: l.amountFor(&a.heal, healed), Ability: a.ID, Data: a.Data})
		}
	}
	if l.stands() {
		summon(caster, a.summons)
	}
	return true
}

func (c *cast) hasSomewhereToLand(caster, bearer *Unit) bool {
	l := newLanding(caster, c.ability, bearer)
	return c.ability.area != nil || l.canLandOn(c.target) || c.detail != nil && slices.ContainsFunc(c.detail.targets, l.canLandOn)
}

// landing is one time that an ability lands.
type landing struct {
	caster  *Unit
	ability *ability
	bearer  *Unit
	era     era // the caster's, when it began

	centre       Position // of the area, or else the caster's place
	targetsHit   int
	reachedInAll int // over all its areas
}

func newLanding(caster *Unit, a *ability, bearer *Unit) landing {
	return landing{caster: caster, ability: a, bearer: bearer, era: caster.status.era}
}

// stands reports whether the caster is as it was. A host may end its fight or its life on being told of one blow.
func (l *landing) stands() bool {
	return l.era == l.caster.status.era && !l.caster.isGone() && l.caster.life != evading
}

// canLandOn reports whether it can do anything to a unit. A player's cast, like any blow
// that a host reports, still lands on a creature that is down and about to die.
func (l *landing) canLandOn(target *Unit) bool {
	if target.status.holds.has(untargetable) && target != l.caster && target != l.bearer && l.ability.harmful {
		return false
	}
	return target.inPlay() || l.caster.isPlayer() && target.Alive()
}

// land lands on one area, or on all the targets of an ability that has none.
func (l *landing) land(spots ...spot) {
	w, a := l.caster.world, l.ability
	start := len(w.reached)
	defer func() { w.reached = w.reached[:start] }()
	w.reached = l.appendReached(w.reached, spots)
	reached, direct := w.reached[start:], len(w.reached)-start
	var factors []float64 // for those whom it has jumped to
	if a.Chain != nil && a.area == nil {
		reached, factors = l.chain(slices.Clone(reached))
	}
	l.targetsHit, l.reachedInAll = len(reached), l.reachedInAll+len(reached)
	for i, target := range reached {
		factor := 1.0
		if i >= direct {
			factor = factors[i-direct]
		}
		if l.canLandOn(target) && l.stands() {
			l.landOn(target, factor)
		}
	}
}

// appendReached appends those whom it would reach now, before any jumps, and sets its centre.
func (l *landing) appendReached(list []*Unit, spots []spot) []*Unit {
	caster, a := l.caster, l.ability
	if a.area == nil {
		l.centre = caster.at
		for _, s := range spots {
			if l.canLandOn(s.target) {
				list = append(list, s.target)
			}
		}
		return list
	}
	w, s, start := caster.world, spots[0], len(list)
	l.centre = s.At
	list = w.appendAround(list, s.At, s.farthestM(), func(other *Unit) bool {
		return (a.area.reaches != nil || l.isOnItsSide(other, s.target)) && l.canLandOn(other) && !other.status.holds.has(untargetable) &&
			s.Contains(other.at) && (!a.NeedsSight || w.host.Sees(s.At, other.at))
	})
	if a.area.reaches == nil {
		return list
	}
	defer caster.setScope(caster.setScope(l.scope(nil)))
	return append(list[:start], caster.seek().pickAmong(a.area.reaches, list[start:], s.At)...)
}

// isOnItsSide reports whether a unit is of the side that the ability reaches. A player's
// also reaches the one that it is for, who may not be in the fight yet.
func (l *landing) isOnItsSide(other, target *Unit) bool {
	if l.ability.harmful {
		return l.caster.isEnemy(other) || l.caster.isPlayer() && other == target && !l.caster.isAlly(other)
	}
	return l.caster.isAlly(other)
}

// chain adds those whom the ability jumps to from each one reached, and gives the factor for each of them.
func (l *landing) chain(reached []*Unit) (all []*Unit, factors []float64) {
	w, rule := l.caster.world, l.ability.Chain
	for _, from := range reached { // only those that were there at first
		factor := 1.0
		for range rule.Jumps {
			near := w.appendAround(nil, from.at, rule.RangeM, func(other *Unit) bool {
				return other.targetable() && l.isOnItsSide(other, nil) && (!l.ability.NeedsSight || from.sees(other)) && !slices.Contains(reached, other)
			})
			if len(near) == 0 {
				break
			}
			last := from
			from = slices.MinFunc(near, func(a, b *Unit) int { return cmp.Compare(last.distanceTo(a), last.distanceTo(b)) })
			factor = bounded(factor * rule.Factor)
			reached, factors = append(reached, from), append(factors, factor)
		}
	}
	return reached, factors
}

// landOn hands the host one blow or one heal, which carries the ability's operations.
func (l *landing) landOn(target *Unit, factor float64) {
	caster, a := l.caster, l.ability
	b := Blow{By: caster, Target: target, Ability: a.ID, Data: a.Data, source: a, centre: l.centre, era: l.era}
	if a.effect != nil {
		caster.mutableStatus() // so that its era is counted while the host holds the blow
	}
	switch {
	case a.harmful && (a.Attacks() || len(a.operations) > 0):
		b.Amount, b.Threat, b.Taunt = l.amountFor(&a.damage, target)*factor*caster.damageFactor(), a.Threat, a.Taunt
		caster.world.host.Hit(b)
	case !a.harmful && (a.Heals() || len(a.operations) > 0):
		b.Amount = l.amountFor(&a.heal, target) * factor
		caster.world.host.Heal(b)
	default: // it does nothing itself, but a reaction may
		caster.hear(happening{event: onHit, name: a.ID, subject: target})
	}
}

func (l *landing) amountFor(a *amount, target *Unit) float64 {
	if a.expr != nil {
		defer l.caster.setScope(l.caster.setScope(l.scope(target)))
	}
	return a.roll(l.caster)
}

func (l *landing) scope(subject *Unit) scope {
	return scope{subject: subject, bearer: l.bearer, centre: l.centre, hasCentre: true, targetsHit: l.targetsHit}
}
