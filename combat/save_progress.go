package combat

import (
	"cmp"
	"slices"
	"time"
)

// progress is the state that goes by a creature's phases, abilities and mechanics,
// under their ids. It is part of a save, and carries a creature through a switch.
type progress struct {
	Phase    string                   `cbor:"1,keyasint,omitempty"`
	Ability  string                   `cbor:"2,keyasint,omitempty"` // being cast
	Mechanic string                   `cbor:"3,keyasint,omitempty"` // likewise
	ReadyAt  map[string]moment        `cbor:"4,keyasint,omitempty"`
	DueAt    map[string]time.Duration `cbor:"5,keyasint,omitempty"` // on the fight's clock
	Entering string                   `cbor:"6,keyasint,omitempty"` // the phase; if left out, the next
	Ordered  string                   `cbor:"7,keyasint,omitempty"` // the phase after that
	// Alongside has the ability of each cast that goes alongside, in their order.
	Alongside []abilityRef `cbor:"8,keyasint,omitempty"`
}

type abilityRef struct {
	_        struct{} `cbor:",toarray"`
	ID       string
	Mechanic bool
}

func progressOf(u *Unit) (p progress) {
	if u.phase > 0 {
		p.Phase = u.Phase()
	}
	f := u.fight
	if f == nil {
		return p
	}
	p.ReadyAt, p.DueAt = map[string]moment{}, map[string]time.Duration{}
	for i, t := range u.readyAt() {
		p.ReadyAt[u.kind.abilities[i].ID] = moment(t)
	}
	for i, t := range u.dueAt() {
		p.DueAt[u.kind.mechanics[i].ID] = t
	}
	if a := f.cast.ability; a != nil && a.mechanic {
		p.Mechanic = a.ID
	} else if a != nil {
		p.Ability = a.ID
	}
	if f.stage != fighting {
		p.Entering = u.kind.phases[f.entering].ID
	}
	if f.ordered > 0 {
		p.Ordered = u.kind.phases[f.ordered-1].ID
	}
	for i := 0; u.steps != nil && i < len(u.steps.sideCasts); i++ {
		a := u.steps.sideCasts[i].ability
		p.Alongside = append(p.Alongside, abilityRef{ID: a.ID, Mechanic: a.mechanic})
	}
	return p
}

// resume fits progress to the unit's creature, which may have changed. With its
// phase gone it is in the first, and the triggers lead it on from there.
func resume(u *Unit, p progress, shift time.Duration) {
	kind, f := u.kind, u.fight
	u.phase, u.choiceKnown = max(kind.phaseNamed(p.Phase), 0), false
	if f == nil {
		return
	}
	f.entering, f.ordered = kind.phaseNamed(p.Entering), kind.phaseNamed(p.Ordered)+1
	if next := u.currentPhase().next; p.Entering == "" && next > 0 {
		f.entering = next
	}
	if p.Phase != "" && kind.phaseNamed(p.Phase) < 0 || f.entering < 0 {
		f.endTransition()
		f.ordered = 0
	}
	f.entering = max(f.entering, 0)
	resumeTimers(u, p, shift)
	f.cast.ability = kind.counterpart(cmp.Or(p.Ability, p.Mechanic), p.Mechanic != "")
	if !f.cast.suits(f.cast.ability) {
		f.cast = cast{}
	}
	if s := u.steps; s != nil {
		for i, ref := range p.Alongside[:min(len(p.Alongside), len(s.sideCasts))] {
			s.sideCasts[i].ability = kind.counterpart(ref.ID, ref.Mechanic)
		}
		s.sideCasts = slices.DeleteFunc(s.sideCasts, func(c cast) bool { return !c.suits(c.ability) })
	}
}

func resumeTimers(u *Unit, p progress, shift time.Duration) {
	kind, f := u.kind, u.fight
	f.timers = kind.newTimers()
	for i, a := range kind.abilities {
		if t, known := p.ReadyAt[a.ID]; known {
			u.readyAt()[i] = t.Shifted(shift)
		}
	}
	for i, a := range kind.mechanics {
		if t, known := p.DueAt[a.ID]; known {
			u.dueAt()[i] = t
		} else {
			u.dueAt()[i] = f.clock + durationOf(a.first.low)
		}
	}
}
