package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
)

// maxParts is the most abilities, mechanics, phases, effects, reactions, targets or places of one creature.
const maxParts = 250

func (c *checker) isTooLarge() bool {
	for _, path := range [][]any{{"abilities"}, {"mechanics"}, {"effects"}, {"reactions"}, {"targets"}, {"places"}, {"phases", "phase_list"}} {
		if list := c.given(path...); len(list.Each())+len(list.Entries()) > maxParts {
			c.report.Error(list.Pos, "LimitExceeded", "%s has %d items; the limit is %d", path[len(path)-1], len(list.Items)+len(list.Members), maxParts)
			return true
		}
	}
	return false
}

// checkRecord applies the rules that need nothing but the record.
func (c *checker) checkRecord() {
	c.id("id")
	c.declareAll()
	for ability, path := range c.EachAbility() {
		c.checkAbility(*ability, path[0].(string), path[1].(int))
	}
	for i, mechanic := range c.Mechanics {
		if every := mechanic.EveryS; every.High > 0 && every.High <= mechanic.CastS && !mechanic.Alongside {
			c.report.Error(c.pos("mechanics", i, "every_s"), "MechanicOverlap", "every_s is %s, so the mechanic is due again by the end of its cast of %v s",
				every.Node, mechanic.CastS).Hint("every_s counts from start to start: make it more than cast_s")
		}
	}
	for i := range c.Effects {
		for _, key := range HookKeys {
			c.refer(c.castable, "effects", i, key)
		}
	}
	c.checkReactions()
	for _, weight := range c.given("ai", "ability_weights").Entries() {
		c.abilities.refer(weight.Key, weight.KeyPos, c.report)
	}
	for i := range c.AI.AbilityConditions {
		c.refer(c.abilities, "ai", "ability_conditions", i, "ability")
	}
	c.checkPatrol()
	c.checkVoidKeys()
	c.checkSharedNames()
}

func (c *checker) checkReactions() {
	ids := newNames("reaction", "")
	for i, r := range c.Reactions {
		if r.ID != "" && !ids.add(r.ID) {
			c.report.Error(c.pos("reactions", i, "id"), "DuplicateId", "there is already an earlier reaction %.60q", r.ID).Hint("give each its own id")
		}
		c.refer(c.phases, "reactions", i, "phases")
		switch r.Event {
		case "phase":
			c.refer(c.phases, "reactions", i, "name")
		case "hit", "interrupted":
			c.refer(c.castable, "reactions", i, "name")
		case "condition":
			if r.When == nil && !c.spoilt("reactions", i, "when") {
				c.report.Error(c.pos("reactions", i, "event"), "MissingField", `a reaction to a condition has no "when"`).Hint("add the condition that starts it")
			}
		}
	}
}

// checkRuleEffects checks the effects of a rules file, which belong to no creature.
func checkRuleEffects(rules *Rules, root *document.Node, report *document.Report) {
	(&checker{Record: &Record{Root: root}, report: report, kept: root}).declare("effect", "", "effects")
	for i, effect := range rules.Effects {
		effect.warnOfVoidKeys(root.At("effects", i), report)
		CheckRange(effect.DurationS, report)
		if e := effect.DurationS.Expr; e != nil {
			report.Error(e.Pos, "WrongType", "duration_s cannot be an expression here, since a player may apply the effect").Hint("write a number or [low, high]")
		}
	}
}

func (c *checker) checkAbility(ability AbilityKeys, list string, i int) {
	c.refer(c.effects, list, i, "apply")
	c.refer(c.phases, list, i, "phases")
	n := c.Root.At(list, i)
	if ability.Aim == "ground" && ability.RadiusM == 0 && !c.spoilt(list, i, "radius") {
		c.report.Error(n.At("aim").Pos, "MissingField", "%.60q is aimed at the ground, but has no radius", ability.ID).Hint("add a radius")
	}
	target := n.GetText("target")
	if (target == "self" || target == "lowest_hp_ally") && ability.Hurts() && ability.RadiusM == 0 && !c.spoilt(list, i, "radius") {
		c.report.Warn(n.At("damage").Pos, "NeverUsed", "%.60q is for %s and has no radius, so its damage reaches no enemy", ability.ID, target)
	}
	if ability.Interruptible && ability.CastS == 0 && !ability.Channel && !c.spoilt(list, i, "cast_s") {
		c.report.Warn(n.At("interruptible").Pos, "NeverUsed", "%.60q has no cast_s, so there is nothing to interrupt", ability.ID)
	}
}

func (c *checker) checkPatrol() {
	patrol := c.AI.Patrol
	if patrol.Type == "waypoints" && len(patrol.Points) == 0 && !c.spoilt("ai", "patrol", "points") {
		c.report.Error(c.pos("ai", "patrol", "points"), "MissingField", "a patrol of waypoints has no points").Hint("add points: [[x, y], ...]")
	}
	for key, wanted := range map[string]string{"points": "waypoints", "radius": "wander"} {
		n := c.given("ai", "patrol", key)
		besideType := n != nil && n.Pos.File == c.pos("ai", "patrol", "type").File // and not in a template
		if besideType && patrol.Type != wanted && !c.spoilt("ai", "patrol", "type") {
			c.report.Warn(n.Pos, "NeverUsed", "a patrol of type %s has no use for %s", patrol.Type, key).Hint("set type: %s", wanted)
		}
	}
}

// CheckTuned applies the rules that depend on params to a loaded record whose
// tree has been given other values.
func (r *Record) CheckTuned(tree *program.Program, report *document.Report) {
	c := &checker{Record: r, report: report, kept: r.Root}
	c.declareAll()
	c.checkReferences(tree)
	c.checkRanges(tree)
}

// checkWithTree applies the rules that need the tree, with the creature's params.
func (c *checker) checkWithTree(tree *program.Program) {
	c.checkReferences(tree)
	c.checkRanges(tree)
	c.checkUsed(tree)
	c.checkStarvedCasts(tree)
	c.checkFinally(tree)
	c.checkRole(tree)
}

// checkRanges finds a kiter that would never stand at a distance from which it fires.
func (c *checker) checkRanges(tree *program.Program) {
	least, optimal := tree.Param("min_range"), tree.Param("optimal_range")
	if !least.Is(document.Number) {
		return
	}
	if optimal.Is(document.Number) && least.Number > optimal.Number {
		c.report.Error(c.blame(tree, least, optimal), "KiteRangeOrder", "min_range is %s m, beyond the optimal_range of %s m, so it would never stop backing away", least, optimal).
			Hint("lower min_range, or raise optimal_range")
	} else if least.Number > c.Stats.AttackRangeM && !keepsAway(tree) && !c.spoilt("stats", "attack_range") {
		c.report.Error(c.blame(tree, least, c.given("stats", "attack_range")), "KiteRangeOrder", "min_range is %s m, beyond the attack_range of %v m, so it would back away from all that it can hit",
			least, c.Stats.AttackRangeM).Hint("lower min_range, or raise stats.attack_range")
	}
}

// keepsAway reports whether the tree is content to stand where it cannot attack.
func keepsAway(tree *program.Program) bool {
	return slices.ContainsFunc(tree.Nodes, func(n *program.Node) bool { return n.Action != nil && n.Action.Arg("beyond_attack_range") != nil })
}

// blame is the place of the first value that is no default of the tree. With
// none, it is the choice of tree that is at fault.
func (c *checker) blame(tree *program.Program, values ...*document.Node) document.Pos {
	for _, value := range values {
		if value != nil && !slices.ContainsFunc(tree.Params, func(s program.Setting) bool { return s.Default == value }) {
			return value.Pos
		}
	}
	return c.AI.Tree.Pos
}

// checkUsed warns of parts of the record that no action of the tree looks at.
func (c *checker) checkUsed(tree *program.Program) {
	if hasBrokenNode(tree) {
		return // it may have been any action
	}
	actions := map[string]bool{}
	for _, call := range prove.Reachable(tree).Actions {
		actions[call.Name] = true
	}
	needs := func(present bool, action, what string, path ...any) {
		if present && !actions[action] {
			c.report.Warn(c.pos(path...), "NeverUsed", "the tree %q never reaches %s, so it has no use for %s", tree.Source.ID, action, what).
				Hint("choose another behavior_tree, or remove this")
		}
	}
	ordered := c.NamedElsewhere(tree)
	needs(len(c.Phases.List) > 0, "complete_phase_transition", "phases", "phases")
	needs(slices.ContainsFunc(c.Mechanics, func(m Mechanic) bool { return !ordered[m.ID] }), "trigger_mechanic", "mechanics", "mechanics")
	// Each action that picks an ability puts the conditional ones first.
	picks := actions["use_weighted_ability"] || actions["use_phase_ability"] || actions["move_away_from_target"]
	needs(len(c.AI.AbilityConditions) > 0 && !picks, "use_conditional_ability", "ability_conditions", "ai", "ability_conditions")
	needs(c.AI.Patrol.Type != "stationary", "patrol", "a patrol", "ai", "patrol", "type")
}
