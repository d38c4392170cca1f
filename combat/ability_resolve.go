package combat

import "github.com/instinct/instinct/internal/world/creature"

// operation is one thing that an ability does to each one whom it reaches.
type operation func(caster *Unit, a *ability, target *Unit)

// operationsOf spells out what an ability's keys are shorthand for.
func operationsOf(a *ability) []operation {
	var list []operation
	when := func(wanted bool, do operation) {
		if wanted {
			list = append(list, do)
		}
	}
	when(a.harmful && (a.Hurts() || a.Taunt || a.Threat > 0 || a.effect != nil), strike)
	when(!a.harmful && (a.Heals() || a.effect != nil), heal)
	when(a.harmful && a.Interrupt, interrupt)
	when(a.harmful && a.StunS > 0, stun)
	return list
}

// resolveCast gives a cast its effect.
func resolveCast(caster *Unit, c cast) {
	w, a, fight := caster.world, c.ability, caster.fight
	if a.RadiusM == 0 && !canLandOn(caster, c.target) {
		return
	}
	start := len(w.reached)
	defer func() { w.reached = w.reached[:start] }()
	w.reached = appendReached(w.reached, caster, c)
	for _, target := range w.reached[start:] {
		for _, do := range a.operations {
			if canLandOn(caster, target) && caster.Alive() {
				do(caster, a, target)
			}
		}
	}
	if a.harmful && a.Heals() {
		healed := caster
		if a.target == lowestHPAlly {
			healed = c.target
		}
		if healed.inPlay() && caster.Alive() {
			heal(caster, a, healed)
		}
	}
	if caster.fight == fight { // the host may have ended it
		summon(caster, a.summons)
	}
}

// canLandOn reports whether a cast can do anything to a unit. A player's, like any blow
// that a host reports, still lands on a creature that is down and about to die.
func canLandOn(caster, target *Unit) bool {
	return target.inPlay() || caster.isPlayer() && target.Alive()
}

// appendReached appends those whom a cast would reach now.
func appendReached(list []*Unit, caster *Unit, c cast) []*Unit {
	a := c.ability
	if a.RadiusM == 0 {
		return append(list, c.target)
	}
	return caster.world.appendAround(list, c.at, a.RadiusM, func(other *Unit) bool {
		if a.harmful {
			return canLandOn(caster, other) && (caster.isEnemy(other) || caster.isPlayer() && other == c.target)
		}
		return caster.isAlly(other)
	})
}

func strike(caster *Unit, a *ability, enemy *Unit) {
	caster.world.host.Hit(Blow{
		By: caster, Target: enemy, Amount: rollFor(caster, a.Damage) * caster.damageFactor(), Ability: a.ID,
		Threat: a.Threat, Taunt: a.Taunt, Data: a.Data, effect: a.effect,
	})
}

func heal(caster *Unit, a *ability, ally *Unit) {
	b := Blow{By: caster, Target: ally, Amount: rollFor(caster, a.Heal), Ability: a.ID, Data: a.Data}
	if !a.harmful {
		b.effect = a.effect
	}
	caster.world.host.Heal(b)
}

func interrupt(caster *Unit, _ *ability, enemy *Unit) { caster.world.Interrupt(caster, enemy) }

func stun(caster *Unit, a *ability, enemy *Unit) {
	caster.world.Stun(caster, enemy, durationOf(a.StunS))
}

// rollFor draws an amount from the caster's own stream.
func rollFor(caster *Unit, span [2]float64) float64 {
	if caster.isPlayer() && span[1] > 0 {
		return creature.Roll(span, caster.status.kit.random())
	}
	return caster.roll(span)
}
