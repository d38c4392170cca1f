package combat

import (
	"math"

	"github.com/instinct/instinct/internal/world/creature"
)

// Modifiers are factors on a unit's stats; 1 changes nothing.
type Modifiers struct {
	Damage, DamageTaken, MoveSpeed, AttackRange, AttackInterval float64
}

var unmodified = Modifiers{1, 1, 1, 1, 1}

func modifiersOf(m creature.Modifiers) Modifiers {
	return Modifiers{m.Damage, m.DamageTaken, m.MoveSpeed, m.AttackRange, m.AttackInterval}
}

// times keeps its results finite, however many stacks there are.
func (m Modifiers) times(n Modifiers) Modifiers {
	const largestFactor = 1e12
	product := func(a, b float64) float64 { return math.Min(a*b, largestFactor) }
	return Modifiers{
		product(m.Damage, n.Damage), product(m.DamageTaken, n.DamageTaken), product(m.MoveSpeed, n.MoveSpeed),
		product(m.AttackRange, n.AttackRange), product(m.AttackInterval, n.AttackInterval),
	}
}

// Modifiers returns those of the unit's effects and its phase together. For a
// player the world applies Damage and DamageTaken, and the game the rest.
func (u *Unit) Modifiers() Modifiers {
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

func (u *Unit) speedMS() float64 {
	return u.kind.record.Stats.MoveSpeedMS * u.currentPhase().modifiers.MoveSpeed * u.status.modifiers.MoveSpeed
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
