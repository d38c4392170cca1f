package bridge

import (
	"time"

	"github.com/instinct/instinct/internal/world/creature"
)

// Unit, Cast and Area are *combat.Unit, combat.Cast and combat.Area, which this package cannot import.

// Kit is a list of abilities that a combat world aims and lands for a player, who
// chooses and times them. An ability is named by its place in the list.
type Kit[Unit, Cast any] interface {
	// Equip must come before the player uses the kit. Amounts are rolled with random.
	Equip(player Unit, random func() float64)
	// Aim says where and when the ability would land if it began now.
	Aim(player Unit, ability int, target Unit) Cast
	// Preview is Aim for weighing an ability. It rolls no dice.
	Preview(player Unit, ability int, target Unit) Cast
	// Resume makes a saved cast again, from its first area. The caller sets when it ends.
	Resume(player Unit, ability int, target Unit, at [2]float64, directionDeg float64) Cast
	// Announcement is the combat.Event for the start of a cast.
	Announcement(player Unit, c Cast) any
	// Reached appends those whom the cast would reach if it landed now, and then those to whom it would jump.
	Reached(list []Unit, player Unit, ability int, c Cast) []Unit
	// AddsStack reports whether the ability has an effect of which the target would gain a stack.
	AddsStack(player Unit, ability int, target Unit) bool
	// Land gives the cast its effect, and reports whether it had anywhere to land.
	Land(player Unit, ability int, c Cast) bool
}

// NewKit returns a Kit. The package combat sets it.
var NewKit func(abilities []creature.Ability, rules *creature.Rules) any

// Lore is what a player who has learnt a fight knows of its abilities and effects.
type Lore[Unit, Area any] interface {
	// Blow describes an ability or a mechanic of a caster.
	Blow(player, caster Unit, ability string) Blow
	// Fronts appends where a creature's wedges and strips would land if it began them now.
	Fronts(list []Front[Area], player, creature Unit) []Front[Area]
	// Effects appends those that a unit bears.
	Effects(list []Borne, player, bearer Unit) []Borne
}

// CombatLore is a Lore. The package combat sets it.
var CombatLore any

// Blow is what an ability with an area means to a player.
type Blow struct {
	Spares  bool // it does not reach the player's side
	Shared  bool // its damage is divided by targets_hit
	Follows bool // its centre goes with its target
	DriftMS float64
}

// Front is ground that turns with a creature, toward its target.
type Front[Area any] struct {
	Area   Area
	Shared bool
}

// Borne is an effect on a unit.
type Borne struct {
	Name    string
	Tags    []string
	Hostile bool // it does not come from the bearer's own side
	Ends    time.Duration

	BurstM         float64 // the radius of what it will set off round its bearer to harm players, or 0
	BurstShared    bool
	Pulses         bool // that comes at each tick, and not only at the end
	BurstsOnMove   bool
	BurstsOnDispel bool
}

// TuneCreature is the Tune of a *combat.Creature, by way of TuneSharing. Package combat sets it.
var TuneCreature func(creature any, params map[string]any) (any, error)
