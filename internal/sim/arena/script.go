package arena

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

var (
	verbs = []string{"damage", "heal", "taunt", "interrupt", "stun", "apply", "dispel", "signal", "noise", "hold", "release"}
	// verbKeys has the key that a verb needs besides target.
	verbKeys = map[string]string{"damage": "amount", "heal": "amount", "stun": "for_s", "apply": "effect", "dispel": "tag", "signal": "name", "noise": "radius"}
)

// schedule takes one item of script.
func (a *arena) schedule(c Command, node *document.Node, report *document.Report) {
	if c.Do == "hold" || c.Do == "release" {
		a.scheduleHold(c, node, report)
		return
	}
	if !slices.Contains(verbs, c.Do) {
		a.stage.Schedule(c.Command, node, nil)
		return
	}
	needed := []string{"target", verbKeys[c.Do]}
	if c.Do == "dispel" && c.Effect != "" {
		needed = needed[:1]
	} else if c.Do == "noise" {
		needed, c.Target = needed[1:], c.By // it is for nobody
	}
	for _, key := range needed {
		if value := node.Get(key); key != "" && (value == nil || value.Is(document.Null)) {
			report.Error(node.Pos, "MissingField", "%s needs %q", c.Do, key)
			return
		}
	}
	if !a.mayAppear(c.By) {
		report.Error(node.At("by").Pos, "UnknownAgent", "no player or creature has the id %q", c.By).Suggest(c.By, a.someIDs())
	}
	if c.Target != c.By && !a.mayAppear(c.Target) {
		report.Warn(node.At("target").Pos, "TargetNeverThere", "nobody will have the id %q, so this does nothing", c.Target).
			Suggest(c.Target, a.someIDs())
	}
	var effect *combat.Effect
	switch c.Do {
	case "signal":
		a.loader.names.Signal(node.Get("name"))
	case "dispel":
		a.loader.names.Tag(node.Get("tag"))
		a.loader.names.Effect(node.Get("effect"))
	case "apply":
		effect = a.loader.effect(node.At("effect"), report)
	}
	a.stage.ScheduleFunc(c.AtS, func() { a.runCommand(c, effect) })
}

// scheduleHold takes a call to the bots, which holds whatever has become of the caller.
func (a *arena) scheduleHold(c Command, node *document.Node, report *document.Report) {
	if !a.stage.IsPlayer(c.By) {
		report.Error(node.At("by").Pos, "UnknownAgent", "no player has the id %q", c.By).Suggest(c.By, a.someIDs())
	}
	a.stage.ScheduleSetting(c.AtS, func() { a.party.Held = c.Do == "hold" })
}

// mayAppear reports whether an id is an agent's, or one that an add may get.
func (a *arena) mayAppear(id string) bool {
	dash := strings.LastIndexByte(id, '-')
	number, _ := strconv.Atoi(id[dash+1:])
	return a.find(id) != nil || a.stage.IsPlayer(id) || dash > 0 && number > 0 && a.loader.summoned[id[:dash]]
}

// someIDs lists ids to suggest. It is short, as a huge script may be wrong on every line.
func (a *arena) someIDs() []string {
	const most = 200
	var ids []string
	for _, g := range a.agents[max(0, len(a.agents)-most):] {
		ids = append(ids, g.id)
	}
	for _, id := range slices.Sorted(maps.Keys(a.loader.summoned)) {
		ids = append(ids, id+"-1")
	}
	return ids
}

func (a *arena) runCommand(c Command, effect *combat.Effect) {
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
	case "apply":
		a.world.Apply(by.unit, target.unit, effect)
	case "dispel":
		a.world.Dispel(target.unit, cmp.Or(c.Tag, c.Effect))
	case "noise":
		at := by.unit.Position()
		if c.At != nil {
			at = position(c.At.Point())
		}
		a.world.Noise(by.unit, at, c.RadiusM)
	case "signal":
		a.world.Signal(by.unit, target.unit, c.Name)
	}
}
