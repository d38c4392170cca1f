package combat

import "github.com/instinct/instinct"

type action = instinct.Action[*Unit]

func addActions(v *instinct.Vocabulary[*Unit]) {
	type tick = func(*Unit, instinct.Call) instinct.Status
	add := func(kind instinct.ActionKind, name string, do tick, doc string, args ...instinct.Arg) {
		v.Action(name, action{Kind: kind, Tick: do, Doc: doc, Args: args})
	}
	yes := func(name, doc string) instinct.Arg { return instinct.Arg{Name: name, Default: true, Doc: doc} }
	metres := func(name string, otherwise float64, doc string) instinct.Arg {
		return instinct.Arg{Name: name, Default: otherwise, Unit: "m", Doc: doc}
	}
	const instant, finite, durative = instinct.Instant, instinct.Finite, instinct.Durative

	ambient := []instinct.Arg{{Name: "play_ambient", Default: false, Doc: "Whether it plays an animation now and then."}}
	v.Action("idle", action{Kind: durative, Tick: idle, NeverFails: true, Args: ambient, Doc: "Stands."})
	v.Action("boss_idle", action{Kind: durative, Tick: idle, NeverFails: true, Args: ambient, Doc: "Stands, and waits to be pulled."})
	add(durative, "patrol", patrol, "Wanders, or walks its waypoints. Fails if its patrol is stationary.")
	add(instant, "noop", succeed, "Succeeds, and does nothing else.")
	add(finite, "wait", wait, "Runs for a time.", instinct.Arg{Name: "duration", Default: 1, Unit: "s", Doc: "How long."})
	add(instant, "play_animation", playAnimation, "Has the game play an animation, once for as long as it is ticked.",
		instinct.Arg{Name: "animation", Default: "", Required: true, Doc: "Its name. If that is empty, nothing is played."})

	add(instant, "set_target_nearest_enemy", targetNearest, "Takes the nearest enemy that it sees within its leash. Fails if there is none.")
	add(instant, "set_target_highest_threat", targetHighest, "Takes the enemy with the most threat. Fails if there is none.")
	add(instant, "alert_nearby_allies", alertAllies, "Calls idle creatures of its venery_category to its target, once in a fight.",
		metres("range", defaultHelpM, "How far the call carries."))
	add(instant, "drop_threat", dropThreat, "Forgets all its enemies, and so evades.")
	add(instant, "reset_to_spawn", resetToSpawn, "Evades: leaves the fight and walks home, whatever the tree does next.",
		yes("clear_threat", "Whether it forgets its enemies. If not, it takes up the fight again from home."), yes("heal_to_full", "Whether it is healed."))
	add(instant, "heal_to_full", healToFull, "Regains all its hit points. Fails if it has them.")
	add(instant, "die", dieNow, "Dies.")

	add(finite, "move_to_target", moveToTarget, "Closes in on its target, and goes on doing so while it attacks.",
		metres("stop_distance", 0, "How near it goes; at most attack_range. By default four fifths of that."),
		instinct.Arg{Name: "beyond_attack_range", Default: false, Doc: "Whether it stops at stop_distance even if it cannot attack from there."})
	v.Action("move_away_from_target", action{
		Kind: finite, Tick: kite, Halt: func(u *Unit, _ instinct.Call) { u.kiting = false },
		Doc: "Backs away from its target and any other enemy that is near, and keeps the target in sight. While it cannot, it fights where it is, or fails if it is too far off for that.",
		Args: []instinct.Arg{
			metres("target_distance", 0, "How far it goes; at most, and by default, attack_range."),
			{Name: "beyond_attack_range", Default: false, Doc: "Whether it goes all the way to target_distance, even if it cannot attack from there."},
		},
	})
	add(durative, "flee", flee, "Runs from its enemies. Cornered, it strikes back if it can. Fails if it has no target.")
	add(finite, "flee_from_target", fleeFromTarget, "Runs from its enemies until it is safe, and then drops threat. Fails while it is cornered.",
		metres("flee_distance", 20, "How far away is safe; at least its aggro_range."))

	add(finite, "use_conditional_ability", useConditional, "Uses the first ready ability whose condition holds. Fails if there is none.")
	add(finite, "use_weighted_ability", useWeighted, "Uses a ready ability: a conditional one, or else one drawn by weight. Runs while none is ready.")
	add(finite, "use_phase_ability", useWeighted, "The same as use_weighted_ability: both keep to the phase's abilities.")
	add(finite, "heal_ally", healAlly, "Heals the ally that is worst off, and in a fight walks to where it can. Fails if nobody needs it or no heal is ready.",
		instinct.Arg{Name: "below_percent", Default: 100, Unit: "%", Doc: "An ally needs it with less than this share of its hit points."},
		metres("range", 30, "How far it looks for one."))

	add(instant, "begin_phase_transition", beginTransition, "Starts the transition into the next phase, and cancels any cast. Fails if none is due.",
		instinct.Arg{Name: "set_invulnerable", Default: false, Doc: "Whether it takes no damage until the end. By default, as the transition says."})
	add(instant, "boss_dialogue", bossDialogue, "Says something, once for as long as it is ticked.",
		instinct.Arg{Name: "text", Default: "", Required: true, Doc: "The words. If there are none, it is silent."})
	add(instant, "spawn_transition_adds", spawnTransitionAdds, "Summons the transition's adds, once.")
	add(instant, "complete_phase_transition", completeTransition, "Enters the next phase. Fails if none is due.")
	add(instant, "apply_phase_modifiers", succeed, "Succeeds. A phase's modifiers hold from its first moment, so that they can neither lag nor pile up.")
	add(instant, "trigger_mechanic", triggerMechanic, "Starts the mechanic that is due, in place of any ability. Fails if none is.")
	add(finite, "execute_mechanic", executeMechanic, "Runs until the mechanic lands. Fails if none is being cast.")
	add(instant, "reset_boss", resetBoss, "Returns home at once, as new. Fails if there is nothing to undo.",
		yes("heal_to_full", "Whether it is healed."), yes("reset_phase", "Whether it goes back to its first phase."))
	add(instant, "boss_death", bossDeath, "Dies, with fanfare.",
		yes("announce_kill", "Whether its death is announced."), yes("drop_loot", "Whether there is a loot event."),
		yes("play_death_animation", "Whether it plays the animation called death."))
}

func succeed(*Unit, instinct.Call) instinct.Status { return instinct.Success }

func targetNearest(u *Unit, _ instinct.Call) instinct.Status {
	enemy := u.nearestEnemy(u.leashM + u.at.Distance(u.Home()))
	if enemy == nil || u.addEnemy(enemy) == nil {
		return instinct.Failure
	}
	return u.switchTarget(enemy)
}

func targetHighest(u *Unit, _ instinct.Call) instinct.Status {
	top := u.topTarget()
	if top == nil || u.Evading() {
		return instinct.Failure
	}
	return u.switchTarget(top)
}

// switchTarget takes a target, unless a taunt holds another or it can get at another and not at this one.
func (u *Unit) switchTarget(enemy *Unit) instinct.Status {
	if u.now() >= u.fight.tauntUntil && (u.fight.target == nil || u.targetFilter()(u, enemy)) {
		u.setTarget(enemy)
	}
	return instinct.Success
}

func alertAllies(u *Unit, c instinct.Call) instinct.Status {
	u.callForHelp(c.Number("range"))
	return instinct.Success
}
