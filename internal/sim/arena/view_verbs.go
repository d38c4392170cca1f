package arena

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

// studioVerbs leaves out a verb that has nothing to name: no signal that is heard, or no effect.
func studioVerbs(world sim.World) []wire.Verb {
	field := func(verb, label string, value any) *wire.Field {
		return &wire.Field{Key: verbKeys[verb], Label: label, Default: value}
	}
	list := []wire.Verb{
		{Name: "damage", Title: "Hit", Field: field("damage", "Amount", 100)},
		{Name: "heal", Title: "Heal", Field: field("heal", "Amount", 100)},
		{Name: "taunt", Title: "Taunt"},
		{Name: "interrupt", Title: "Interrupt"},
		{Name: "stun", Title: "Stun", Field: field("stun", "Seconds", 3)},
		{Name: "noise", Title: "Noise", PlaceKey: "at", Field: field("noise", "Metres", 20)},
	}
	offer := func(verb, title, label string, choices []string) {
		choices = slices.Compact(slices.Sorted(slices.Values(choices)))
		if len(choices) > 0 {
			named := field(verb, label, choices[0])
			named.Choices = choices
			list = append(list, wire.Verb{Name: verb, Title: title, Field: named})
		}
	}
	signals, applicable, dispellable := world.(*arena).nameables()
	offer("signal", "Signal", "Name", signals)
	offer("apply", "Apply", "Effect", applicable)
	offer("dispel", "Dispel", "Effect or tag", dispellable)
	return list
}

// nameables lists what a script can name in this run: signals, the effects that anyone can apply, and all ids and tags of effects.
func (a *arena) nameables() (signals, applicable, dispellable []string) {
	if a.score.winSignal != "" {
		signals = append(signals, a.score.winSignal)
	}
	effects := slices.Clone(a.loader.rules.Effects)
	for _, e := range effects {
		applicable = append(applicable, e.ID)
	}
	for _, record := range a.loader.used {
		effects = append(effects, record.Effects...)
		for _, reaction := range record.Reactions {
			if reaction.Event == "signal" {
				signals = append(signals, cmp.Or(reaction.Name, "any"))
			}
		}
	}
	for _, e := range effects {
		dispellable = append(append(dispellable, e.ID), e.Tags...)
	}
	return signals, applicable, dispellable
}
