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
	// Resume makes a saved cast again, from its first area. The caller sets when it ends.
	Resume(player Unit, ability int, target Unit, at [2]float64, directionDeg float64) Cast
	// Announcement is the combat.Event for the start of a cast.
	Announcement(player Unit, c Cast) any
	// Reached appends those whom the cast would reach if it landed now.
	Reached(list []Unit, player Unit, ability int, c Cast) []Unit
	// Land gives the cast its effect.
	Land(player Unit, ability int, c Cast)
}

// NewKit returns a Kit. The package combat sets it.
var NewKit func(abilities []creature.Ability, rules *creature.Rules) any
