package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// checkPhases finds what would stop a fight from going through its phases.
// The tree is nil if it could not be read.
func (c *checker) checkPhases(tree *program.Program) {
	// In doubt, a step enters each phase and summons.
	entered, stepsSummon := func(string) bool { return true }, true
	stepsEndFight := false
	if tree != nil && !hasBrokenNode(tree) {
		for _, action := range []string{"set_health", "despawn"} {
			for range StepsNamed(tree, action) {
				stepsEndFight = true
			}
		}
		ids := map[string]bool{}
		for call := range StepsNamed(tree, "enter_phase") {
			id := program.ValueOf(call.Doc("name")).Text
			ids[id], ids[""] = true, ids[""] || !c.phases.has[id]
		}
		entered, stepsSummon = func(id string) bool { return ids[id] || ids[""] }, len(c.summoned) > 0
	}
	stepsLeave := func(from string) bool {
		return slices.ContainsFunc(c.Phases.List, func(p Phase) bool { return p.ID != from && entered(p.ID) })
	}
	active := c.activeMechanics()
	var lowest *Phase // the last with a threshold
	addsBefore := stepsSummon
	for i := range c.Phases.List {
		phase := &c.Phases.List[i]
		c.refer(c.abilities, inPhase(i, "enable_abilities")...)
		c.refer(c.abilities, inPhase(i, "disable_abilities")...)
		c.refer(c.mechanics, inPhase(i, "trigger", "mechanic")...)
		if phase.Gate && phase.Trigger.HPPercent == nil && !c.spoilt(inPhase(i, "trigger", "hp_percent")...) {
			c.report.Error(c.pos(inPhase(i, "gate")...), "GateWithoutThreshold", "the phase %.60q has a gate, but no hp_percent at which to stop", phase.ID).
				Hint("add hp_percent to its trigger, or remove the gate")
		}
		if !stepsLeave(phase.ID) && !stepsEndFight {
			c.checkEnds(i, active)
		}
		if i == 0 {
			c.checkFirstPhase(phase, entered(phase.ID))
			continue
		}
		addsBefore = addsBefore || c.summonsIn(i-1, active)
		if phase.Trigger.IsSet() || !entered(phase.ID) {
			c.checkStarts(i, active)
		}
		if percent := phase.Trigger.HPPercent; percent != nil {
			if lowest != nil && *percent >= *lowest.Trigger.HPPercent {
				c.report.Error(c.pos(inPhase(i, "trigger", "hp_percent")...), "ThresholdOrder", "hp_percent is %v, and the earlier phase %.60q starts at %v",
					*percent, lowest.ID, *lowest.Trigger.HPPercent).Hint("each threshold must be below the one before")
			}
			lowest = phase
		}
		if phase.Trigger.AddsKilled && !addsBefore {
			c.report.Error(c.pos(inPhase(i, "trigger", "adds_killed")...), "NoAddsToKill", "no adds are summoned before the phase %.60q", phase.ID).
				Hint("put adds in an ability or a mechanic of an earlier phase, or in the transition into one")
		}
		addsBefore = addsBefore || len(phase.Transition.Adds) > 0 || c.spoilt(inPhase(i, "transition", "adds")...)
	}
}

// summonsIn reports whether an ability or a mechanic of a phase has adds, or may have been meant to.
func (c *checker) summonsIn(phase int, active func(mechanic, phase string) bool) bool {
	summons := func(list string, i int) bool {
		return len(c.given(list, i, "adds").Each()) > 0 || c.spoilt(list, i, "adds")
	}
	for i := range c.Root.Get("abilities").Each() {
		if summons("abilities", i) && (i >= len(c.Abilities) || c.abilityIsOn(c.Abilities[i].ID, phase)) {
			return true
		}
	}
	for i := range c.Root.Get("mechanics").Each() {
		if summons("mechanics", i) && (i >= len(c.Mechanics) || active(c.Mechanics[i].ID, c.Phases.List[phase].ID)) {
			return true
		}
	}
	return false
}

// abilityIsOn goes by the last phase up to this one that names the ability.
func (c *checker) abilityIsOn(id string, phase int) bool {
	for _, p := range slices.Backward(c.Phases.List[:phase+1]) {
		if off := slices.Contains(p.Disable, id); off || slices.Contains(p.Enable, id) {
			return !off
		}
	}
	return !slices.ContainsFunc(c.Phases.List, func(p Phase) bool { return slices.Contains(p.Enable, id) })
}

// checkFirstPhase warns of what applies only on the way into a phase.
func (c *checker) checkFirstPhase(first *Phase, enteredByStep bool) {
	for _, key := range []string{"trigger", "transition"} {
		n := c.given(inPhase(0, key)...)
		fullHealth := key == "trigger" && len(n.Entries()) == 1 && first.Trigger.HPPercent != nil && *first.Trigger.HPPercent == 100
		if len(n.Entries()) > 0 && !fullHealth && (key == "trigger" || !enteredByStep) {
			c.report.Warn(n.Pos, "NeverUsed", "a fight starts in the first phase, so its %s is never used", key).
				Hint("put another phase before it, or remove this")
		}
	}
}

// checkStarts finds a phase, after the first, whose trigger cannot hold.
func (c *checker) checkStarts(i int, active func(mechanic, phase string) bool) {
	phase, before := c.Phases.List[i], c.Phases.List[i-1]
	trigger := phase.Trigger
	switch {
	case c.triggerSpoilt(i) || trigger.TimeS != nil || trigger.AddsKilled || trigger.When != nil || trigger.HPPercent != nil && *trigger.HPPercent > 0:
	case trigger.Mechanic != "":
		if !active(trigger.Mechanic, before.ID) {
			c.report.Error(c.pos(inPhase(i, "trigger", "mechanic")...), "PhaseNeverStarts", "the mechanic %.60q is not active in %.60q, the phase before", trigger.Mechanic, before.ID).
				Hint("add that phase to the mechanic's phases")
		}
	case trigger.HPPercent != nil:
		c.report.Error(c.pos(inPhase(i, "trigger", "hp_percent")...), "PhaseNeverStarts", "at an hp_percent of 0 the creature is dead").
			Hint("for a last stand, use a small hp_percent and gate: true")
	case !phase.Gate: // which has been reported
		c.report.Error(c.pos(inPhase(i, "trigger")...), "PhaseNeverStarts", "nothing triggers the phase %.60q", phase.ID).
			Hint("give it a trigger with hp_percent, time_s, mechanic, adds_killed or when, or enter it with the step enter_phase")
	}
}

// checkEnds finds a phase without damage that only damage could end.
func (c *checker) checkEnds(i int, active func(mechanic, phase string) bool) {
	phase := c.Phases.List[i]
	cause := inPhase(i, "invulnerable")
	if !phase.Invulnerable {
		if phase.Modifiers.DamageTaken > 0 {
			return
		}
		cause = inPhase(i, "stat_modifiers", "damage_taken")
	}
	if i+1 < len(c.Phases.List) {
		next := c.Phases.List[i+1].Trigger
		byMechanic := next.Mechanic != "" && active(next.Mechanic, phase.ID)
		if next.HPPercent == nil || next.TimeS != nil || byMechanic || next.AddsKilled || next.When != nil || c.triggerSpoilt(i+1) {
			return // it can end, or checkStarts says why not
		}
	}
	c.report.Error(c.pos(cause...), "EndlessInvulnerability", "the creature takes no damage in the phase %.60q, and nothing else ends it", phase.ID).
		Hint("follow it with a phase that is triggered by time_s, mechanic or adds_killed")
}

// triggerSpoilt reports whether some part of a phase's trigger could not be read.
func (c *checker) triggerSpoilt(i int) bool {
	path := inPhase(i, "trigger")
	kept := c.given(path...)
	return c.spoilt(path...) || kept != nil && len(kept.Members) < len(c.Root.At(path...).Members)
}

// activeMechanics returns the test of whether a mechanic is active in a phase.
// In doubt, because a name is at fault, it says yes.
func (c *checker) activeMechanics() func(mechanic, phase string) bool {
	limited, listed := map[string]bool{}, map[[2]string]bool{}
	for _, m := range c.Mechanics {
		limited[m.ID] = len(m.Phases) > 0 && !slices.ContainsFunc(m.Phases, func(id string) bool { return !c.phases.has[id] })
		for _, phase := range m.Phases {
			listed[[2]string{m.ID, phase}] = true
		}
	}
	return func(mechanic, phase string) bool { return !limited[mechanic] || listed[[2]string{mechanic, phase}] }
}
