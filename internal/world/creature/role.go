package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
)

// Role says which rules hold for a creature. Saves hold these numbers.
type Role uint8

// The roles.
const (
	Normal Role = iota
	Boss
	Dummy
	Stationary
	Healer
)

var roleNames = []string{"normal", "boss", "dummy", "stationary", "healer"}

func (r Role) String() string {
	if int(r) >= len(roleNames) {
		return "invalid"
	}
	return roleNames[r]
}

// Traits are a creature's role, and what its tree can really do with the params that
// it has. A branch that can never run counts for nothing.
type Traits struct {
	Role Role

	Resets       bool // it has reset_boss
	Moves        bool // it walks home after a fight
	Anchored     bool // its file says that it never walks, whatever its tree wants
	Follows      bool // its owner
	Investigates bool
	Patrols      bool
	Acquires     bool // it takes targets that it sees
	Attacks      bool
	HealsAllies  bool
	SavesHeals   bool // for heal_ally, so that they are not drawn by weight
	Dies         bool
	HasPhases    bool
	HasMechanics bool
}

// Traits is the one place where a creature's role is decided. The tree is the
// creature's own, with its params.
func (r *Record) Traits(tree *program.Program) Traits {
	t := inferTraits(tree)
	if stated := slices.Index(roleNames, r.Role); stated >= 0 {
		t.Role = Role(stated)
		t.Anchored = t.Role == Stationary
		t.Moves = t.Role == Normal || t.Moves && !t.Anchored
	}
	t.SavesHeals = t.HealsAllies && (t.Role == Healer || t.Role == Boss || r.Role == "")
	return t
}

func inferTraits(tree *program.Program) Traits {
	reach := prove.ReachableActions(tree)
	runsStep := func(name string) bool { // and not a host's action of that name
		return slices.ContainsFunc(reach.Actions, func(call *program.Call) bool { return call.Hideable && call.Name == name })
	}
	t := Traits{
		Resets:       reach.Runs("reset_boss"),
		Moves:        reach.Runs("move_to_target", "move_away_from_target", "flee", "flee_from_target", "patrol", "reset_to_spawn") || runsStep("go_to"),
		Follows:      runsStep("follow_owner"),
		Investigates: runsStep("investigate"),
		Patrols:      reach.Runs("patrol"),
		Acquires:     reach.Runs("set_target_nearest_enemy"),
		Attacks:      reach.Runs("use_weighted_ability", "use_conditional_ability", "use_phase_ability", "trigger_mechanic") || runsStep("cast"),
		HealsAllies:  reach.Runs("heal_ally"),
		Dies:         reach.Runs("die", "boss_death"),
		HasPhases:    reach.Runs("complete_phase_transition"),
		HasMechanics: reach.Runs("trigger_mechanic"),
	}
	t.Moves = t.Moves || t.Follows || t.Investigates || runsStep("return_to_post")
	// A dummy whose healing is switched off is still known by its damage meter.
	isPractice := reach.Runs("heal_to_full") || tree.Param("track_dps") != nil && tree.ActionsUsed()["heal_to_full"]
	switch {
	case t.Resets:
		t.Role = Boss
	case t.HealsAllies:
		t.Role = Healer
	case t.Moves:
		t.Role = Normal
	case isPractice && !t.Attacks && !t.Dies:
		t.Role = Dummy
	default:
		t.Role = Stationary
	}
	return t
}

// checkRole warns of a stated role that the tree cannot play.
func (c *checker) checkRole(tree *program.Program) {
	if c.Role == "" || hasBrokenNode(tree) {
		return
	}
	can := inferTraits(tree)
	misfit := func(when bool, cause string) {
		if when {
			c.report.Warn(c.pos("role"), "RoleMismatch", "the role is %s, but with these params the tree %q %s", c.Role, tree.Source.ID, cause).
				Hint("choose another behavior_tree, or write role: %s", can.Role)
		}
	}
	switch c.Traits(tree).Role {
	case Normal:
		misfit(can.Resets, "resets as a boss")
	case Boss:
		misfit(!can.Resets, "never reaches reset_boss")
	case Dummy:
		misfit(can.Attacks || can.Acquires, "fights, and a dummy has no enemies")
		misfit(!can.Attacks && !can.Acquires && can.Dies, "can die, and a dummy cannot")
	case Stationary:
		misfit(can.Moves, "walks")
	case Healer:
		misfit(!can.HealsAllies, "never reaches heal_ally")
	}
}

func hasBrokenNode(tree *program.Program) bool {
	return slices.ContainsFunc(tree.Nodes, func(n *program.Node) bool { return n.Kind == program.Broken })
}
