package combat

import (
	"math"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
)

// condition puts an ability before all others while it holds.
type condition struct {
	ability *deed
	holds   func(*engine.Brain[*Unit], *Unit) bool
}

// mayStart reports whether the creature is free to start an ability.
func (u *Unit) mayStart() bool {
	f := u.fight
	return !u.evading && !u.inTransition() && (f == nil || f.cast.deed == nil && u.world.now >= f.nextAttack)
}

// rested reports whether an ability is in this phase's pool and off its cooldown.
func (u *Unit) rested(d *deed) bool {
	return u.currentPhase().abilityOn[d.index] && (u.fight == nil || u.world.now >= u.fight.readyAt[d.index])
}

// readyConditional returns the first conditional ability that is ready, or nil.
// The answer holds for the turn, so that a chance in a condition is rolled once
// for the sensor and the action together.
func (u *Unit) readyConditional() *deed {
	if !u.mayStart() {
		return nil
	}
	if !u.chose {
		u.chose, u.choice = true, -1
		for _, c := range u.kind.conditions {
			if u.rested(c.ability) && c.holds(bridge.Brain(u.brain), u) && u.aim(c.ability, 0) != nil {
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
	if f := u.fight; f != nil && f.cast.deed != nil {
		return f.cast.conditional
	}
	return u.readyConditional() != nil
}

// drawWeighted draws among the ready abilities, or returns nil.
func (u *Unit) drawWeighted() *deed {
	if !u.mayStart() {
		return nil
	}
	var drawn *deed
	total := 0.0
	for _, d := range u.kind.abilities {
		if d.weight == 0 || u.savesForAllies(d) || !u.rested(d) || u.aim(d, 0) == nil {
			continue
		}
		// Each takes the place of the pick so far with its share of the total.
		if total += d.weight; drawn == nil || u.brain.Random()*total < d.weight {
			drawn = d
		}
	}
	return drawn
}

// aim returns whom a deed would be for, or nil if it has nobody. pick, from
// [0, 1), chooses among random enemies.
func (u *Unit) aim(d *deed, pick float64) *Unit {
	switch d.whom {
	case self:
		return u.allowed(d, u)
	case lowestHPAlly:
		ally := u.lowestAlly(u.reachM(d), !d.mechanic)
		if d.heals() && d.effect == nil && ally.hp >= ally.maxHP {
			return nil
		}
		return u.allowed(d, ally)
	case randomEnemy:
		return u.pickEnemy(d, pick)
	}
	return u.reachable(d, u.Target())
}

func (u *Unit) pickEnemy(d *deed, pick float64) *Unit {
	var picked *Unit
	seen := 0.0
	for _, e := range u.table() {
		if u.reachable(d, e.who) == nil {
			continue
		}
		// One draw serves for all: what is left of it after each choice is uniform again.
		seen++
		if pick *= seen; pick < 1 {
			picked = e.who
		} else {
			pick = (pick - 1) / (seen - 1)
		}
	}
	return picked
}

// reachable returns the enemy if the deed can be used on it, and else nil.
func (u *Unit) reachable(d *deed, enemy *Unit) *Unit {
	if enemy == nil || !enemy.targetable() || u.distanceTo(enemy) > u.reachM(d) || !d.mechanic && !u.sees(enemy) {
		return nil
	}
	return u.allowed(d, enemy)
}

func (u *Unit) allowed(d *deed, target *Unit) *Unit {
	if allow := u.world.host.Allow; allow != nil && !allow(u, d.ID, target) {
		return nil
	}
	return target
}

func (u *Unit) reachM(d *deed) float64 {
	switch {
	case d.RangeM != nil:
		return *d.RangeM
	case d.mechanic:
		return math.Inf(1)
	}
	return u.attackRangeM()
}

// attack goes on with a cast, or starts a ready ability: a conditional one, or
// else, if byWeight, any. It gives Failure if there is nothing to do.
func (u *Unit) attack(byWeight bool) instinct.Status {
	u.turn().attacking = true
	if f := u.fight; f == nil || f.cast.deed == nil {
		d := u.readyConditional()
		conditional := d != nil
		if d == nil && byWeight {
			d = u.drawWeighted()
		}
		if d == nil || !u.begin(d) {
			return instinct.Failure
		}
		u.fight.cast.conditional = conditional
	}
	return u.goOnCasting()
}

func (u *Unit) useConditional(instinct.Call) instinct.Status { return u.attack(false) }

// useWeighted holds its ground while nothing is ready, unless something stands
// between it and its target.
func (u *Unit) useWeighted(instinct.Call) instinct.Status {
	status, target := u.attack(true), u.Target()
	switch {
	case target == nil:
		return status
	case u.sees(target):
		if u.distanceTo(target) <= u.attackRangeM() {
			u.fight.stuckSince = never
		}
	case u.kind.mobile:
		u.order(order{why: toSee, goal: target.at, speedMS: u.speedMS()})
	}
	if status == instinct.Failure {
		return instinct.Running
	}
	return status
}
