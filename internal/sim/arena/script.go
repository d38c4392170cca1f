package arena

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

var (
	verbs = []string{"damage", "heal", "taunt", "interrupt", "stun"}
	// verbKeys has the key that a verb needs besides target.
	verbKeys = map[string]string{"damage": "amount", "heal": "amount", "stun": "for_s"}
)

// schedule takes one item of script. summoned has the creatures that can appear as adds.
func (a *arena) schedule(c Command, node *document.Node, summoned map[string]bool, report *document.Report) {
	if !slices.Contains(verbs, c.Do) {
		a.stage.Schedule(c.Command, node, nil)
		return
	}
	for _, key := range []string{"target", verbKeys[c.Do]} {
		if value := node.Get(key); key != "" && (value == nil || value.Is(document.Null)) {
			report.Error(node.Pos, "MissingField", "%s needs %q", c.Do, key)
			return
		}
	}
	if !a.mayAppear(c.By, summoned) {
		report.Error(node.At("by").Pos, "UnknownAgent", "no player or creature has the id %q", c.By).Suggest(c.By, a.someIDs(summoned))
	}
	if !a.mayAppear(c.Target, summoned) {
		report.Warn(node.At("target").Pos, "TargetNeverThere", "nobody will have the id %q, so this does nothing", c.Target).
			Suggest(c.Target, a.someIDs(summoned))
	}
	a.stage.ScheduleFunc(c.AtS, func() { a.runCommand(c) })
}

// mayAppear reports whether an id is an agent's, or one that an add may get.
func (a *arena) mayAppear(id string, summoned map[string]bool) bool {
	dash := strings.LastIndexByte(id, '-')
	number, _ := strconv.Atoi(id[dash+1:])
	return a.find(id) != nil || dash > 0 && number > 0 && summoned[id[:dash]]
}

// someIDs lists ids to suggest. It is short, as a huge script may be wrong on every line.
func (a *arena) someIDs(summoned map[string]bool) []string {
	const most = 200
	var ids []string
	for _, g := range a.agents[max(0, len(a.agents)-most):] {
		ids = append(ids, g.id)
	}
	for _, id := range slices.Sorted(maps.Keys(summoned)) {
		ids = append(ids, id+"-1")
	}
	return ids
}

func (a *arena) runCommand(c Command) {
	a.placePlayers() // earlier lines of this tick count
	by, target := a.find(c.By), a.find(c.Target)
	if by == nil || target == nil || !by.alive() || !target.alive() {
		return
	}
	blow := combat.Blow{By: by.unit, Target: target.unit, Amount: c.Amount}
	switch c.Do {
	case "damage":
		a.world.Hit(blow)
	case "heal":
		a.world.Heal(blow)
	case "taunt":
		a.world.Taunt(by.unit, target.unit)
	case "interrupt":
		a.world.Interrupt(by.unit, target.unit)
	case "stun":
		a.world.Stun(by.unit, target.unit, sim.Seconds(c.ForS))
	}
}
