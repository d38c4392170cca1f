package combat

import (
	"slices"
	"time"
)

// progress is the state that goes by a creature's phases, abilities and mechanics,
// under their ids. It is part of a save.
type progress struct {
	Phase    string                   `cbor:"1,keyasint,omitempty"`
	Ability  string                   `cbor:"2,keyasint,omitempty"` // being cast
	Mechanic string                   `cbor:"3,keyasint,omitempty"` // likewise
	ReadyAt  map[string]moment        `cbor:"4,keyasint,omitempty"`
	DueAt    map[string]time.Duration `cbor:"5,keyasint,omitempty"` // on the fight's clock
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
	for i, t := range f.readyAt {
		p.ReadyAt[u.kind.abilities[i].ID] = moment(t)
	}
	for i, t := range f.dueAt {
		p.DueAt[u.kind.mechanics[i].ID] = t
	}
	if a := f.cast.ability; a != nil && a.mechanic {
		p.Mechanic = a.ID
	} else if a != nil {
		p.Ability = a.ID
	}
	return p
}

// resume fits progress to the unit's creature, which may have changed. With its
// phase gone it is in the first, and the triggers lead it on from there.
func resume(u *Unit, p progress, shift time.Duration) {
	kind, f := u.kind, u.fight
	phase := slices.IndexFunc(kind.phases, func(each phase) bool { return p.Phase == "" || each.ID == p.Phase })
	u.phase, u.choiceKnown = int16(max(phase, 0)), false
	if f == nil {
		return
	}
	if phase < 0 || u.nextPhase() == &noPhase {
		f.endTransition()
	}
	f.readyAt = make([]time.Duration, len(kind.abilities))
	f.dueAt = make([]time.Duration, len(kind.mechanics))
	f.cast.ability = nil
	for i, a := range kind.abilities {
		if t, known := p.ReadyAt[a.ID]; known {
			f.readyAt[i] = t.Shifted(shift)
		}
		if a.ID == p.Ability {
			f.cast.ability = a
		}
	}
	for i, a := range kind.mechanics {
		if t, known := p.DueAt[a.ID]; known {
			f.dueAt[i] = t
		} else {
			f.dueAt[i] = f.clock + a.first
		}
		if a.ID == p.Mechanic {
			f.cast.ability = a
		}
	}
	if f.cast.ability == nil || f.cast.target == nil {
		f.cast = cast{}
	}
}
