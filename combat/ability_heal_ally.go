package combat

import (
	"github.com/instinct/instinct"
)

// healAlly heals whoever is worst off, and in a fight walks to where it can.
func healAlly(u *Unit, c instinct.Call) instinct.Status {
	if f := u.fight; f != nil && f.cast.ability != nil {
		if a := f.cast.ability; a.mechanic || !a.healsFriend() {
			return instinct.Failure
		}
		return u.attack(false)
	}
	belowPercent := c.Number("below_percent")
	patient := u.lowestAlly(c.Number("range"), false)
	if patient.hpPercent() >= belowPercent || u.Evading() {
		return instinct.Failure
	}
	outOfReach := false
	for _, a := range u.kind.abilities {
		if !a.healsFriend() || a.alongside() || !u.offCooldown(a) || !u.conditionAllows(a) {
			continue
		}
		if target := a.someTarget(u); target != nil && target.hpPercent() < belowPercent && u.canStartAbility() && u.beginCast(a) {
			return u.attack(false)
		}
		outOfReach = outOfReach || a.target.from == fromLowestHPAlly && (u.distanceTo(patient) > u.seekFor(a).reachM || !u.sees(patient))
	}
	if !outOfReach || !u.hasEnemies() || !u.canWalk() || !u.withinLeash(patient.at) || u.now() < max(u.fight.retreat.standUntil, u.fight.seekPatientAt) {
		return instinct.Failure
	}
	u.orderMove(moveOrder{why: toPatient, goal: patient.at, speedMS: u.speedMS()})
	return instinct.Running
}

// afterPatientMove keeps a healer from turning again and again to an ally to whom there is no way.
func (u *Unit) afterPatientMove(status MoveStatus) {
	if status == NoPath {
		u.fight.seekPatientAt = u.now() + retryEvery
	}
}

// reservedForHealAlly reports whether an ability is left to heal_ally. A draw would
// spend it on any scratch, so it takes part in none unless the file gives it a weight.
func (m *mind) reservedForHealAlly(a *ability) bool {
	if !m.kind.can.SavesHeals || !a.healsFriend() {
		return false
	}
	_, weighted := m.kind.record.AI.AbilityWeights[a.ID]
	return !weighted
}

// patientHPPercent is the lowest share of hit points among the other creatures
// within a distance that it could heal from here, cooldowns aside, or 100.
func (u *Unit) patientHPPercent(withinM float64) float64 {
	lowest := 100.0
	for _, a := range u.kind.abilities {
		if !a.Heals() || a.target.from != fromLowestHPAlly || !u.conditionAllows(a) {
			continue
		}
		if ally := a.someTarget(u); ally != nil && ally != u && u.distanceTo(ally) <= withinM {
			lowest = min(lowest, ally.hpPercent())
		}
	}
	return lowest
}

// conditionAllows reports whether an ability has no condition, or one that holds.
func (u *Unit) conditionAllows(a *ability) bool {
	for _, c := range u.kind.conditions {
		if c.ability == a && c.when.holds(u) {
			return true
		}
	}
	return !a.conditional
}
