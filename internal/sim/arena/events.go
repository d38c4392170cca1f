package arena

import (
	"cmp"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
)

var castFields = []string{"name", "target", "ends_s", "at", "radius"}

// eventFields lists what appendFields writes, so that claims can be checked before a run.
var eventFields = map[string][]string{
	"target": {"target"}, "ability": castFields, "mechanic": castFields,
	"damage": {"target", "amount", "ability", "show_number"}, "heal": {"target", "amount", "ability"},
	"interrupted": {"name"}, "animation": {"name"}, "phase": {"name"}, "help": {"caller"},
	"evade": nil, "reset": nil, "enrage": nil, "death": nil, "loot": nil,
	"effect": {"name", "stacks", "by"}, "stun": {"by", "ends_s"},
	"dialogue": {"text"}, "announce": {"text"},
}

// observe takes every event of the world and of the bots.
func (a *arena) observe(e combat.Event) {
	e.Unit = cmp.Or(e.Unit, e.Other) // a blow from nobody is put down to its target
	if e.Unit.Data == nil {
		a.registerAdd(e.Unit)
	}
	g := agentOf(e.Unit)
	switch {
	case e.Kind == combat.DespawnEvent:
		g.gone, a.leaving = true, append(a.leaving, g)
	case e.Kind == combat.DeathEvent && e.Unit.Summoner() != nil:
		a.leaving = append(a.leaving, g)
	case e.Kind == combat.DeathEvent && g.avatar != nil:
		g.avatar.Dead = true
	}
	g.tellStage(e)
	a.count(g, e)
	a.party.Observe(e)
	if a.stage.Log.On() {
		var fields [5]sim.Field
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
		return append(fields, sim.Text("text", e.Text))
	case combat.AbilityEvent, combat.MechanicEvent:
		fields = append(fields, name, idField("target", e.Other))
		if e.Ends > 0 {
			fields = append(fields, sim.Number("ends_s", sim.InSeconds(e.Ends)))
		}
		if e.RadiusM > 0 {
			fields = append(fields, sim.Place("at", point(e.At)), sim.Number("radius", e.RadiusM))
		}
	case combat.DamageEvent, combat.HealEvent:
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

func idField(key string, u *combat.Unit) sim.Field {
	if u == nil {
		return sim.Null(key)
	}
	return sim.Text(key, agentOf(u).id)
}
