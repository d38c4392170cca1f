package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// maxParts is the most abilities, mechanics, phases or effects of one creature.
const maxParts = 250

func (c *checker) isTooLarge() bool {
	for _, path := range [][]any{{"abilities"}, {"mechanics"}, {"effects"}, {"phases", "phase_list"}} {
		if list := c.given(path...); len(list.Each()) > maxParts {
			c.report.Error(list.Pos, "LimitExceeded", "%s has %d items; the limit is %d", path[len(path)-1], len(list.Items), maxParts)
			return true
		}
	}
	return false
}

// checkRecord applies the rules that need nothing but the record.
func (c *checker) checkRecord() {
	c.id("id")
	c.abilities = c.declare("ability", "UnknownAbility", "abilities")
	c.mechanics = c.declare("mechanic", "UnknownMechanic", "mechanics")
	c.phases = c.declare("phase", "UnknownPhase", "phases", "phase_list")
	c.effects = c.declare("effect", "UnknownEffect", "effects")
	for i, ability := range c.Abilities {
		c.checkAbility(ability.AbilityKeys, "abilities", i)
	}
	for i, mechanic := range c.Mechanics {
		c.checkAbility(mechanic.AbilityKeys, "mechanics", i)
		c.refer(c.phases, "mechanics", i, "phases")
		if mechanic.EveryS > 0 && mechanic.EveryS <= mechanic.CastS {
			c.report.Error(c.pos("mechanics", i, "every_s"), "MechanicOverlap", "every_s is %v, so the mechanic is due again by the end of its cast of %v s",
				mechanic.EveryS, mechanic.CastS).Hint("every_s counts from start to start: make it more than cast_s")
		}
	}
	for _, weight := range c.given("ai", "ability_weights").Entries() {
		c.abilities.refer(weight.Key, weight.KeyPos, c.report)
	}
	for i := range c.AI.AbilityConditions {
		c.refer(c.abilities, "ai", "ability_conditions", i, "ability")
	}
	c.checkPatrol()
	c.checkPhases()
}

func (c *checker) checkAbility(ability AbilityKeys, list string, i int) {
	c.refer(c.effects, list, i, "apply")
	n := c.Root.At(list, i)
	if ability.Aim == "ground" && ability.RadiusM == 0 && !c.spoilt(list, i, "radius") {
		c.report.Error(n.At("aim").Pos, "MissingField", "%.60q is aimed at the ground, but has no radius", ability.ID).Hint("add a radius")
	}
	friendly := ability.Target == "self" || ability.Target == "lowest_hp_ally"
	if friendly && ability.Damage[1] > 0 && ability.RadiusM == 0 && !c.spoilt(list, i, "radius") {
		c.report.Warn(n.At("damage").Pos, "NeverUsed", "%.60q is for %s and has no radius, so its damage reaches no enemy", ability.ID, ability.Target)
	}
	if ability.Interruptible && ability.CastS == 0 && !c.spoilt(list, i, "cast_s") {
		c.report.Warn(n.At("interruptible").Pos, "NeverUsed", "%.60q has no cast_s, so there is nothing to interrupt", ability.ID)
	}
	for key, span := range map[string][2]float64{"damage": ability.Damage, "heal": ability.Heal} {
		if span[0] > span[1] {
			c.report.Error(n.At(key).Pos, "ValueOutOfRange", "%s is %s, with the high end first", key, n.At(key)).Hint("write [low, high]")
		}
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
	(&checker{Record: r, report: report, kept: r.Root}).checkRanges(tree)
}

// checkWithTree applies the rules that need the tree, with the creature's params.
func (c *checker) checkWithTree(tree *program.Program) {
	for _, condition := range c.AI.AbilityConditions {
		if condition.When != nil {
			tree.Condition(condition.When, c.report)
		}
	}
	c.checkRanges(tree)
	c.checkUsed(tree)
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
	actions := tree.ActionsUsed()
	needs := func(present bool, action, what string, path ...any) {
		if present && !actions[action] {
			c.report.Warn(c.pos(path...), "NeverUsed", "the tree %q has no %s, so it never uses %s", tree.Source.ID, action, what).
				Hint("choose another behavior_tree, or remove this")
		}
	}
	needs(len(c.Phases.List) > 1, "complete_phase_transition", "phases", "phases")
	needs(len(c.Mechanics) > 0, "trigger_mechanic", "mechanics", "mechanics")
	// Each action that picks an ability puts the conditional ones first.
	picks := actions["use_weighted_ability"] || actions["use_phase_ability"] || actions["move_away_from_target"]
	needs(len(c.AI.AbilityConditions) > 0 && !picks, "use_conditional_ability", "ability_conditions", "ai", "ability_conditions")
	needs(c.AI.Patrol.Type != "stationary", "patrol", "a patrol", "ai", "patrol", "type")
}
