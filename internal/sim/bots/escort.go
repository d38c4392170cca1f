package bots

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim/ground"
)

// Ward is a friendly creature whose death loses the run.
type Ward struct {
	Unit *combat.Unit // nil if there is none
	// SetOff holds while it is away from its spawn.
	SetOff, Walking bool
}

// escort keeps pace with the ward. Once under way it keeps walking, so that it does not stop and start with each step.
func (b *Bot) escort(call instinct.Call) instinct.Status {
	ward, withinM := b.party.Ward, call.Number("within")
	if ward.Unit == nil || !ward.Walking && b.distance(ward.Unit) <= withinM && b.sees(ward.Unit) {
		return instinct.Failure
	}
	return running(b.close(ward.Unit, withinM) != ground.NoPath)
}

func addEscort(v *instinct.Vocabulary[*Bot]) {
	v.Bool("has_ward", func(b *Bot) bool { return b.party.Ward.Unit != nil }).Doc("Whether a friendly spawn with protect is alive. The first of them is the ward.")
	v.Bool("ward_has_set_off", func(b *Bot) bool { return b.party.Ward.SetOff }).Doc("Whether the ward is away from its spawn.")
	v.Bool("ward_is_walking", func(b *Bot) bool { return b.party.Ward.Walking }).Doc("Whether the ward moved in the last tick.")
	v.Action("escort", instinct.Action[*Bot]{
		Kind: instinct.Durative, Tick: (*Bot).escort, Doc: "Walks with the ward. It fails when the ward stands and is near enough.",
		Args: []instinct.Arg{{Name: "within", Default: 5, Unit: "m", Doc: "How near is near enough."}},
	})
}
