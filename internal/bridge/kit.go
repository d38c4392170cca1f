package bridge

import "github.com/instinct/instinct/internal/world/creature"

// Kit is a list of abilities that a combat world aims and lands for a player, who
// chooses and times them. Unit is *combat.Unit and Cast is combat.Cast, which this
// package cannot import. An ability is named by its place in the list.
type Kit[Unit, Cast any] interface {
	// Equip must come before the player uses the kit. Amounts are rolled with random.
	Equip(player Unit, random func() float64)
	// Aim says where and when the ability would land if it began now.
	Aim(player Unit, ability int, target Unit) Cast
	// Reached appends those whom the cast would reach if it landed now.
	Reached(list []Unit, player Unit, ability int, c Cast) []Unit
	// Land gives the cast its effect.
	Land(player Unit, ability int, c Cast)
}

// NewKit returns a Kit. The package combat sets it.
var NewKit func(abilities []creature.Ability) any
