package bots

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/creature"
)

// check looks at the abilities of the player written at node.
func (o *Outfitter) check(spec Spec, node *document.Node) {
	var ids []string
	if spec.Abilities == nil && spec.ExtraAbilities != nil {
		for _, a := range abilitiesOf(spec.Role, o.report) {
			ids = append(ids, a.ID)
		}
	}
	checkAll := func(abilities []Ability, list *document.Node) {
		for i := range abilities {
			a := &abilities[i]
			if slices.Contains(ids, a.ID) {
				o.report.Error(list.At(i, "id").Pos, "DuplicateId", "there is already an earlier ability %.60q", a.ID).Hint("give each its own id")
			}
			ids = append(ids, a.ID)
			o.checkAbility(a, list.At(i))
		}
	}
	checkAll(spec.Abilities, node.Get("abilities"))
	checkAll(spec.ExtraAbilities, node.Get("extra_abilities"))
}

func (o *Outfitter) checkAbility(a *Ability, n *document.Node) {
	for _, amount := range []creature.Amount{a.Damage, a.Heal, a.CooldownS, a.TurnDeg} {
		creature.CheckRange(amount, o.report)
		if e := amount.Expr; e != nil {
			o.report.Error(e.Pos, "WrongType", "a bot's ability cannot have an expression, such as %.60q", e.Text).Hint("write a number or [low, high]")
		}
	}
	usable := *n
	usable.Members = nil
	for _, m := range n.Entries() {
		reason := uselessKeys[m.Key]
		switch {
		case m.Key == "target" && (!a.isForSelf() || a.Attacks()):
			reason = "picks its own targets, and only what helps can be for self"
		case m.Key == "alongside" && a.Alongside && a.CastS > 0:
			reason = "has one cast_s running at a time"
		}
		if reason == "" || m.Value.Is(document.Null) {
			usable.Members = append(usable.Members, m)
		} else {
			o.report.Error(m.KeyPos, "UnknownField", "a bot's ability cannot have %q, since a bot %s", m.Key, reason).Hint("remove it")
		}
	}
	keys := a.AbilityKeys
	keys.At = creature.Place{}
	keys.WarnOfVoidKeys(&usable, o.report)
	o.names.Tag(n.Get("dispel"))

	var effects []string
	for _, e := range o.rules.Effects {
		effects = append(effects, e.ID)
	}
	if a.Apply != "" && !slices.Contains(effects, a.Apply) {
		o.report.Error(n.At("apply").Pos, "UnknownEffect", "the rules file has no effect %.60q, and a bot can apply no other", a.Apply).Suggest(a.Apply, effects)
	}
	if !a.Attacks() && !a.Heals() && a.Apply == "" && a.Dispel == "" {
		o.report.Warn(n.Pos, "NeverUsed", "the ability %.60q does nothing", a.ID).Hint("give it damage, heal, threat, taunt, interrupt, stun_s, push_m, apply or dispel")
	}
}
