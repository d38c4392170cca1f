package arena

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
)

var (
	areaFields = []string{"at", "radius", "inner_radius", "cone_deg", "width", "direction_deg"}
	castFields = slices.Concat([]string{"name", "target", "targets", "ends_s", "areas"}, areaFields)
)

// eventFields lists what appendFields writes, so that claims can be checked before a run.
var eventFields = map[string][]string{
	"target": {"target"}, "ability": castFields, "mechanic": castFields,
	"damage": {"target", "amount", "ability", "show_number"}, "heal": {"target", "amount", "ability"},
	"absorbed":    {"target", "amount", "ability"},
	"interrupted": {"name"}, "animation": {"name"}, "phase": {"name"}, "help": {"caller"},
	"evade": nil, "reset": nil, "enrage": nil, "death": nil, "loot": nil,
	"effect": {"name", "stacks", "by"}, "stun": {"by", "ends_s"},
	"dialogue": {"text", "target"}, "announce": {"text"},
	"cancelled": {"name", "why"}, "zone": slices.Concat([]string{"name", "id", "ends_s"}, areaFields), "zone_end": {"name", "id"},
	"signal": {"name", "target"}, "moved": {"at", "by"}, "side": {"friendly"}, "noise": {"at", "radius"},
}

// observe takes every event of the world and of the bots.
func (a *arena) observe(e combat.Event) {
	if a.opening {
		return // a pet's side is no news
	}
	e.Unit = cmp.Or(e.Unit, e.Other) // a blow from nobody is put down to its target
	if e.Unit.Data == nil {
		a.registerAdd(e.Unit)
	}
	g := agentOf(e.Unit)
	switch {
	case e.Kind == combat.DespawnEvent:
		g.gone, a.leaving = true, append(a.leaving, g)
		a.score.dropGoal(g)
	case e.Kind == combat.DeathEvent && e.Unit.Summoner() != nil:
		a.leaving = append(a.leaving, g)
	case e.Kind == combat.DeathEvent && g.avatar != nil:
		g.avatar.Dead = true
	}
	g.tellStage(e)
	a.count(g, e)
	a.party.Observe(e)
	if a.stage.Log.On() {
		a.keepEchoes(e)
		var fields [12]sim.Field
		a.stage.Log.Write(g.id, string(e.Kind), appendFields(fields[:0], e)...)
	}
}

func appendFields(fields []sim.Field, e combat.Event) []sim.Field {
	name := sim.Text("name", e.Name)
	switch e.Kind {
	case combat.SpawnEvent:
		return append(fields, sim.Text("kind", agentOf(e.Unit).kind), sim.Place("at", point(e.Unit.Position())))
	case combat.ActionEvent, combat.StateEvent, combat.PhaseEvent, combat.AnimationEvent, combat.InterruptedEvent:
		return append(fields, name)
	case combat.TargetEvent:
		return append(fields, idField("target", e.Other))
	case combat.HelpEvent:
		return append(fields, idField("caller", e.Other))
	case combat.DialogueEvent, combat.AnnounceEvent:
		return appendAnyTarget(append(fields, sim.Text("text", e.Text)), e)
	case combat.SignalEvent:
		return appendAnyTarget(append(fields, name), e)
	case combat.CancelledEvent:
		return append(fields, name, sim.Text("why", e.Text))
	case combat.ZoneEvent:
		return appendAreas(append(fields, name, sim.Number("id", float64(e.ID)), sim.Number("ends_s", sim.InSeconds(e.Ends))), e.Areas())
	case combat.ZoneEndEvent:
		return append(fields, name, sim.Number("id", float64(e.ID)))
	case combat.SideEvent:
		return append(fields, sim.Bool("friendly", e.Unit.Friendly()))
	case combat.NoiseEvent:
		return append(fields, sim.Place("at", point(e.At)), sim.Number("radius", e.RadiusM))
	case combat.MovedEvent:
		return append(fields, sim.Place("at", point(e.At)), idField("by", e.Other))
	case combat.AbilityEvent, combat.MechanicEvent:
		fields = append(fields, name, idField("target", e.Other))
		if e.Ends > 0 {
			fields = append(fields, sim.Number("ends_s", sim.InSeconds(e.Ends)))
		}
		var targets []any
		for _, u := range e.Targets() {
			targets = append(targets, idOf(u))
		}
		return append(appendAreas(fields, e.Areas()), sim.List("targets", targets))
	case combat.DamageEvent, combat.HealEvent, combat.AbsorbedEvent:
		ability := sim.Null("ability") // the script's blows have none
		if e.Name != "" {
			ability = sim.Text("ability", e.Name)
		}
		fields = append(fields, idField("target", e.Other), sim.Number("amount", e.Amount), ability)
		if e.ShowNumber {
			fields = append(fields, sim.Bool("show_number", true))
		}
	case combat.EffectEvent:
		return append(fields, name, sim.Number("stacks", e.Amount), idField("by", e.Other))
	case combat.StunEvent:
		return append(fields, idField("by", e.Other), sim.Number("ends_s", sim.InSeconds(e.Ends)))
	case combat.EvadeEvent, combat.ResetEvent, combat.EnrageEvent, combat.DeathEvent, combat.LootEvent, combat.DespawnEvent:
		// These have no fields.
	}
	return fields
}

// appendAreas writes the first area in full. The others differ from it only in their place and direction.
func appendAreas(fields []sim.Field, areas []combat.Area) []sim.Field {
	if len(areas) == 0 {
		return fields
	}
	first := areas[0]
	fields = append(fields, sim.Place("at", point(first.At)), sim.Number("radius", first.RadiusM))
	appendIf := func(given bool, key string, value float64) {
		if given {
			fields = append(fields, sim.Number(key, value))
		}
	}
	points := first.ConeDeg > 0 || first.WidthM > 0 || first.DirectionDeg != 0
	appendIf(first.InnerRadiusM > 0, "inner_radius", first.InnerRadiusM)
	appendIf(first.ConeDeg > 0, "cone_deg", first.ConeDeg)
	appendIf(first.WidthM > 0, "width", first.WidthM)
	appendIf(points, "direction_deg", first.DirectionDeg)
	if len(areas) == 1 {
		return fields
	}
	all := make([]any, len(areas))
	for i, area := range areas {
		item := map[string]any{"at": sim.Place("", point(area.At)).Value()}
		if points || area.DirectionDeg != 0 {
			item["direction_deg"] = area.DirectionDeg
		}
		all[i] = item
	}
	return append(fields, sim.List("areas", all))
}

func appendAnyTarget(fields []sim.Field, e combat.Event) []sim.Field {
	if e.Other == nil {
		return fields
	}
	return append(fields, idField("target", e.Other))
}

func idField(key string, u *combat.Unit) sim.Field {
	if u == nil {
		return sim.Null(key)
	}
	return sim.Text(key, agentOf(u).id)
}
