package main

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

//go:generate go run . -vocabulary ai/vocabulary.json

// vocabulary is that of combat, plus armour, which only this game knows about.
func vocabulary() *instinct.Vocabulary[*combat.Unit] {
	v := combat.NewVocabulary()
	v.Number("target_armour", func(u *combat.Unit) float64 {
		if target := u.Target(); target != nil {
			return float64(entity(target).Armour)
		}
		return 0
	}).Doc("The armour of its target, or 0 with none.")
	v.Action("corrode", instinct.Action[*combat.Unit]{
		Kind: instinct.Instant, Tick: corrode, Doc: "Takes armour from its target.",
		Args: []instinct.Arg{{Name: "armour", Default: 10, Doc: "How much."}},
	})
	return v
}

func corrode(u *combat.Unit, c instinct.Call) instinct.Status {
	target, amount := u.Target(), int(c.Number("armour"))
	if target == nil {
		return instinct.Failure
	}
	// Other creatures may be reading the armour, so the change waits until all have decided.
	u.After(func(*combat.Unit) { entity(target).Armour = max(entity(target).Armour-amount, 0) })
	return instinct.Success
}
