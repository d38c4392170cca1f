package combat

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
)

// healAlly heals whoever is worst off, and in a fight walks to where it can.
func (u *Unit) healAlly(c instinct.Call) instinct.Status {
	if f := u.fight; f != nil && f.cast.deed != nil {
		if d := f.cast.deed; d.mechanic || !d.healsFriend() {
			return instinct.Failure
		}
		return u.attack(false)
	}
	belowPercent := c.Number("below_percent")
	patient := u.lowestAlly(c.Number("range"), false)
	if patient.hpPercent() >= belowPercent || u.evading {
		return instinct.Failure
	}
	outOfReach := false
	for _, d := range u.kind.abilities {
		if !d.healsFriend() || !u.rested(d) || !u.conditionAllows(d) {
			continue
		}
		if target := u.aim(d, 0); target != nil && target.hpPercent() < belowPercent && u.mayStart() && u.begin(d) {
			return u.attack(false)
		}
		outOfReach = outOfReach || d.whom == lowestHPAlly && (u.distanceTo(patient) > u.reachM(d) || !u.sees(patient))
	}
	if !outOfReach || !u.hasEnemies() || !u.withinLeash(patient.at) || u.world.now < u.fight.retreat.standUntil {
		return instinct.Failure
	}
	u.order(order{why: toStation, goal: patient.at, speedMS: u.speedMS()})
	return instinct.Running
}

// savesForAllies reports whether an ability is left to heal_ally. A draw would
// spend it on any scratch, so it takes part in none unless the file gives it a weight.
func (u *Unit) savesForAllies(d *deed) bool {
	if !u.kind.healsAllies || !d.healsFriend() {
		return false
	}
	_, weighted := u.kind.record.AI.AbilityWeights[d.ID]
	return !weighted
}

// patientHPPercent is the lowest share of hit points among the other creatures
// within a distance that it could heal from here, cooldowns aside, or 100.
func (u *Unit) patientHPPercent(withinM float64) float64 {
	lowest := 100.0
	for _, d := range u.kind.abilities {
		if !d.heals() || d.whom != lowestHPAlly || !u.conditionAllows(d) {
			continue
		}
		if ally := u.aim(d, 0); ally != nil && ally != u && u.distanceTo(ally) <= withinM {
			lowest = min(lowest, ally.hpPercent())
		}
	}
	return lowest
}

// conditionAllows reports whether an ability has no condition, or one that holds.
func (u *Unit) conditionAllows(d *deed) bool {
	for _, c := range u.kind.conditions {
		if c.ability == d && c.holds(bridge.Brain(u.brain), u) {
			return true
		}
	}
	return !d.conditional
}
