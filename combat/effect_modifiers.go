package combat

import (
	"time"

	"github.com/instinct/instinct/internal/world/creature"
)

// Modifiers are factors on a unit's stats; 1 changes nothing.
type Modifiers struct {
	Damage, DamageTaken, MoveSpeed, AttackRange, AttackInterval float64
}

// factors are all that a file's modifiers can hold.
type factors struct {
	Modifiers
	healingTaken, threat float64
}

var unmodified = modifiersFrom([...]float64{1, 1, 1, 1, 1, 1, 1})

func modifiersOf(m creature.Modifiers) factors {
	return factors{Modifiers{m.Damage, m.DamageTaken, m.MoveSpeed, m.AttackRange, m.AttackInterval}, m.HealingTaken, m.Threat}
}

// list is for saves.
func (m factors) list() [7]float64 {
	return [...]float64{m.Damage, m.DamageTaken, m.MoveSpeed, m.AttackRange, m.AttackInterval, m.healingTaken, m.threat}
}

func modifiersFrom(f [7]float64) factors {
	return factors{Modifiers{f[0], f[1], f[2], f[3], f[4]}, f[5], f[6]}
}

// times keeps its results finite, however many stacks there are.
func (m factors) times(n factors) factors {
	const largestFactor = 1e12
	product := m.list()
	for i, factor := range n.list() {
		product[i] = min(product[i]*factor, largestFactor)
	}
	return modifiersFrom(product)
}

// Modifiers returns those of the unit's effects and its phase together. For a
// player the world applies Damage and DamageTaken, and the game the rest.
func (u *Unit) Modifiers() Modifiers {
	if u.isPlayer() { // bots ask in every tick, so this copies no more than it must
		return u.status.modifiers.Modifiers
	}
	return u.factors().Modifiers
}

// HealingTaken is the factor on the healing that the unit gets. [World.Heal] applies it, so
// it is for a game that works heals out itself and reports them with [World.Healed].
func (u *Unit) HealingTaken() float64 { return u.factors().healingTaken }

func (u *Unit) factors() factors {
	switch {
	case u.isPlayer():
		return u.status.modifiers
	case !u.hasStatus():
		return u.currentPhase().modifiers
	}
	return u.currentPhase().modifiers.times(u.status.modifiers)
}

func (u *Unit) attackRangeM() float64 {
	return u.kind.record.Stats.AttackRangeM * u.currentPhase().modifiers.AttackRange * u.status.modifiers.AttackRange
}

func (u *Unit) speedMS() float64 { return u.paceMS(u.kind.record.Stats.MoveSpeedMS) }

// paceMS is a speed after the creature's modifiers, and 0 while it is rooted.
func (u *Unit) paceMS(speedMS float64) float64 {
	if u.status.holds.has(rooted) {
		return 0
	}
	return speedMS * u.currentPhase().modifiers.MoveSpeed * u.status.modifiers.MoveSpeed
}

func (u *Unit) attackInterval() time.Duration {
	return durationOf(u.kind.record.Stats.AttackIntervalS * u.Modifiers().AttackInterval)
}

// damageFactor is what goes into the amount of the unit's blows. It is 1 for a player,
// whose modifiers count when the blow lands, since the game reports most of them.
func (u *Unit) damageFactor() float64 {
	switch {
	case u.isPlayer():
		return 1
	case u.Enraged():
		return u.Modifiers().Damage * u.kind.enrageFactor
	}
	return u.Modifiers().Damage
}

func (u *Unit) threatModifier() float64 {
	if u.isPlayer() {
		return u.status.modifiers.threat
	}
	return u.currentPhase().modifiers.threat * u.status.modifiers.threat
}
