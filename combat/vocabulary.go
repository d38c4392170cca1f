package combat

import (
	"embed"
	"math"

	"github.com/instinct/instinct"
)

//go:embed behaviors/*.yaml
var behaviors embed.FS

// NewVocabulary returns the combat sensors, actions and built-in trees. A host
// may add its own before it loads creatures.
func NewVocabulary() *instinct.Vocabulary[*Unit] {
	v := instinct.NewVocabulary[*Unit]("combat")
	addSelfSensors(v)
	addEnemySensors(v)
	addBossSensors(v)
	addActions(v)
	addSteps(v)
	v.ReadsParams(ruleParams...)
	v.OnState(announceState)
	v.Builtins(behaviors)
	return v
}

func addSelfSensors(v *instinct.Vocabulary[*Unit]) {
	inf := math.Inf(1)
	v.Field("self.hp", func(u *Unit) any { return &u.hp }).Range(0, inf).Doc("Its hit points.")
	v.Field("self.max_hp", func(u *Unit) any { return &u.maxHP }).Range(0, inf).Doc("The most hit points that it can have.")
	v.Number("self.hp_percent", (*Unit).hpPercent).Unit("%").Range(0, 100).Doc("The share of its hit points that it has left.")
	v.Number("self.attack_range", (*Unit).attackRangeM).Unit("m").Range(0, inf).Doc("How far its attacks reach, with modifiers.")
	v.Number("self.move_speed", (*Unit).speedMS).Unit("m/s").Range(0, inf).Doc("How fast it moves, with modifiers.")
	v.Number("self.aggro_range", func(u *Unit) float64 { return u.kind.record.AI.AggroRangeM }).
		Unit("m").Range(0, inf).Doc("How far it sees enemies.")
	v.Field("self.leash_range", func(u *Unit) any { return &u.leashM }).Unit("m").Range(0, inf).Doc("How far from home it fights.")
	v.Text("self.patrol.type", (*Unit).patrolType).Doc("How it moves outside a fight: stationary, wander or waypoints.")
	v.Number("distance_to_spawn", (*Unit).leashUsedM).
		Unit("m").Distance().Doc("How far it is from home. A patrol's home is where its fight began. It is 0 while a boss of its group fights.")
	v.Number("time_since_combat", (*Unit).timeSinceCombatS).
		Unit("s").Range(0, inf).Doc("The time since its threat table emptied: 0 in a fight, and infinite before the first.")
	v.Number("time_since_damaged", func(u *Unit) float64 { return u.world.secondsSince(u.damagedAt) }).
		Unit("s").Range(0, inf).Doc("The time since it last took damage, and infinite if it never has.")
	v.Field("is_kiting", func(u *Unit) any { return &u.kiting }).Doc("Whether move_away_from_target is running.")
	v.Bool("is_evading", (*Unit).Evading).Doc("Whether it is on its way home from a fight.")
	v.Bool("has_ready_conditional_ability", (*Unit).hasReadyConditional).
		Doc("Whether an ability in ai.ability_conditions is ready and its condition holds, or one is being cast.")
	v.NumberAt("lowest_ally_hp_percent", func(u *Unit, withinM float64) float64 { return u.lowestAlly(withinM, false).hpPercent() }).
		Unit("%").Range(0, 100).Doc("The smallest share of hit points among its allies within a distance in metres, itself included.")
	v.NumberAt("patient_hp_percent", (*Unit).patientHPPercent).Unit("%").Range(0, 100).
		Doc("The smallest share of hit points among the others within a distance in metres whom it could heal from where it stands, cooldowns aside; 100 if there is none.")
}

func addEnemySensors(v *instinct.Vocabulary[*Unit]) {
	// ofTarget makes a sensor of the target, with a value for when there is none.
	ofTarget := func(none float64, read func(u, target *Unit) float64) func(*Unit) float64 {
		return func(u *Unit) float64 {
			if target := u.victim(); target != nil {
				return read(u, target)
			}
			return none
		}
	}
	v.Bool("has_valid_target", func(u *Unit) bool { return u.Target() != nil && !u.Evading() }).Doc("Whether it has a living target.")
	v.Number("distance_to_target", ofTarget(math.Inf(1), func(u, target *Unit) float64 { return u.at.Distance(u.believedPlace(target)) })).
		Unit("m").Distance().Doc("How far away its target is or, with forget_s, was last seen; and infinite if it has none.")
	v.Number("target.hp_percent", ofTarget(0, func(_, target *Unit) float64 { return target.hpPercent() })).
		Unit("%").Range(0, 100).Doc("The share of its target's hit points that is left, and 0 if it has none.")
	v.NumberOf("target_stacks", func(u *Unit, effect string) float64 {
		if target := u.victim(); target != nil {
			return float64(target.Stacks(effect))
		}
		return 0
	}).Range(0, math.Inf(1)).Doc("How many stacks of an effect its target has.")
	v.BoolAt("enemy_in_range", func(u *Unit, withinM float64) bool { return u.nearestEnemy(withinM) != nil }).
		Doc("Whether it sees an enemy within a distance in metres, and within its leash of home.")
	v.Bool("threat_table_empty", func(u *Unit) bool { return !u.hasEnemies() }).Doc("Whether it has no enemy on its threat table.")
	v.Bool("threat_table_not_empty", (*Unit).hasEnemies).Doc("Whether it has an enemy on its threat table.")
}

func addBossSensors(v *instinct.Vocabulary[*Unit]) {
	v.Bool("should_transition_phase", (*Unit).phaseIsDue).Doc("Whether the next phase's trigger has held. It stays true until complete_phase_transition.")
	v.Bool("is_in_transition", (*Unit).inTransition).Doc("Whether it is between begin_phase_transition and complete_phase_transition.")
	v.Bool("is_enraged", (*Unit).Enraged).Doc("Whether the fight has lasted for enrage_timer.")
	v.Bool("should_trigger_mechanic", func(u *Unit) bool { return u.dueMechanic() != nil }).Doc("Whether a mechanic is due and has a target.")
	v.Bool("has_active_mechanic", (*Unit).hasActiveMechanic).Doc("Whether a mechanic is being cast.")
	v.Bool("has_ready_conditional_ability_for_phase", (*Unit).hasReadyConditional).
		Doc("The same as has_ready_conditional_ability: both keep to the phase's abilities.")
	v.Text("current_phase.id", (*Unit).Phase).Doc("The id of its phase.")
	v.Bool("current_phase.transition.invulnerable", func(u *Unit) bool { return u.transition().Invulnerable }).
		Doc("Whether the transition into the phase being entered makes it invulnerable.")
	v.Text("current_phase.transition.animation", func(u *Unit) string { return u.transition().Animation }).Doc("That transition's animation.")
	v.Text("current_phase.transition.dialogue", func(u *Unit) string { return u.transition().Dialogue }).Doc("What it says in that transition.")
	v.Number("current_phase.transition.duration", func(u *Unit) float64 { return u.transition().DurationS }).
		Unit("s").Range(0, math.Inf(1)).Doc("How long that transition takes.")
}
