package combat

import (
	"slices"

	"github.com/instinct/instinct"
)

// conditionalAbility puts an ability before all others while it holds.
type conditionalAbility struct {
	ability *ability
	when    condition
}

// canStartAbility reports whether the creature is free to start an ability.
func (u *Unit) canStartAbility() bool {
	f := u.fight
	return (f == nil || f.cast.ability == nil && u.now() >= f.nextAttack) && u.active() && !u.givingUp && !u.inTransition() && !u.treeMustWait()
}

// offCooldown reports whether an ability is in this phase's pool and off its cooldown.
func (u *Unit) offCooldown(a *ability) bool {
	return u.currentPhase().abilityOn[a.index] && (u.fight == nil || u.now() >= u.readyAt()[a.index])
}

// readyConditional returns the first conditional ability that is ready, or nil.
// The answer holds for the turn, so that a chance in a condition is rolled once
// for the sensor and the action together.
func (u *Unit) readyConditional() *ability {
	if len(u.kind.conditions) == 0 || !u.canStartAbility() {
		return nil
	}
	if !u.choiceKnown {
		u.choiceKnown, u.choice = true, -1
		for _, c := range u.kind.conditions {
			if !c.ability.alongside() && u.offCooldown(c.ability) && c.when.holds(u) && c.ability.someTarget(u) != nil {
				u.choice = int16(c.ability.index)
				break
			}
		}
	}
	if u.choice < 0 {
		return nil
	}
	return u.kind.abilities[u.choice]
}

// hasReadyConditional stays true during the cast of one, which would otherwise
// end its own branch.
func (u *Unit) hasReadyConditional() bool {
	if f := u.fight; f != nil && f.cast.ability != nil {
		return f.cast.conditional
	}
	return u.readyConditional() != nil
}

// drawWeighted draws among the ready abilities, or returns nil.
func (u *Unit) drawWeighted() *ability {
	if !u.canStartAbility() {
		return nil
	}
	var drawn *ability
	total := 0.0
	for _, a := range u.kind.abilities {
		if !u.canDraw(a) {
			continue
		}
		// Each takes the place of the pick so far with its share of the total.
		total += a.weight
		if drawn == nil || u.brain.Random()*total < a.weight {
			drawn = a
		}
	}
	return drawn
}

func (u *Unit) canDraw(a *ability) bool {
	return a.weight > 0 && !a.alongside() && !u.reservedForHealAlly(a) && u.offCooldown(a) && a.someTarget(u) != nil
}

// hasReadyFarAbility reports whether an attack with a reach of its own can start, or is being
// cast. The built-in trees ask it of a target beyond their attack_range.
func (u *Unit) hasReadyFarAbility() bool {
	if f := u.fight; !u.kind.hasFarAttacks || f.isCasting() {
		return u.kind.hasFarAttacks && f.cast.ability.isFarAttack()
	}
	if !u.canStartAbility() {
		return false
	}
	if a := u.readyConditional(); a != nil {
		return a.isFarAttack()
	}
	return slices.ContainsFunc(u.kind.abilities, func(a *ability) bool { return a.isFarAttack() && u.canDraw(a) })
}

func (a *ability) isFarAttack() bool {
	return !a.mechanic && !a.target.origin().isFriends() && (a.RangeM != nil || a.target.withinM != nil)
}

// attack goes on with a cast, or starts a ready ability: a conditional one, or
// else, if byWeight, any. It gives Failure if there is nothing to do.
func (u *Unit) attack(byWeight bool) instinct.Status {
	u.turn().attacking = true
	if f := u.fight; f == nil || f.cast.ability == nil {
		a := u.readyConditional()
		conditional := a != nil
		if a == nil && byWeight {
			a = u.drawWeighted()
		}
		if a == nil || !u.beginCast(a) {
			return instinct.Failure
		}
		u.fight.cast.conditional = conditional
	}
	if u.fight.cast.step() != "" {
		return instinct.Running // its step lands it
	}
	return u.continueCast()
}

func useConditional(u *Unit, _ instinct.Call) instinct.Status { return u.attack(false) }

// useWeighted holds its ground while nothing is ready, unless something stands
// between it and its target.
func useWeighted(u *Unit, _ instinct.Call) instinct.Status {
	status, target := u.attack(true), u.victim()
	switch {
	case target == nil:
		return status
	case u.sees(target):
		if u.distanceTo(target) <= u.attackRangeM() {
			u.spreadOut(target)
		}
	case u.kind.can.Moves && u.hasLostSightOf(target):
		u.goToLastSighting(target)
	case u.kind.can.Moves:
		u.orderMove(moveOrder{why: toSee, goal: target.at, speedMS: u.speedMS()})
	}
	if status == instinct.Failure {
		return instinct.Running
	}
	return status
}
