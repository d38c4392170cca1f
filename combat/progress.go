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
	ReadyAt  map[string]time.Duration `cbor:"4,keyasint,omitempty"`
	DueAt    map[string]time.Duration `cbor:"5,keyasint,omitempty"` // on the fight's clock
}

func (u *Unit) progress() (p progress) {
	if u.phase > 0 {
		p.Phase = u.Phase()
	}
	f := u.fight
	if f == nil {
		return p
	}
	p.ReadyAt, p.DueAt = map[string]time.Duration{}, map[string]time.Duration{}
	for i, t := range f.readyAt {
		p.ReadyAt[u.kind.abilities[i].ID] = t
	}
	for i, t := range f.dueAt {
		p.DueAt[u.kind.mechanics[i].ID] = t
	}
	if d := f.cast.deed; d != nil && d.mechanic {
		p.Mechanic = d.ID
	} else if d != nil {
		p.Ability = d.ID
	}
	return p
}

// resume fits progress to the unit's creature, which may have changed. With its
// phase gone it is in the first, and the triggers lead it on from there.
func (u *Unit) resume(p progress, shift time.Duration) {
	kind, f := u.kind, u.fight
	phase := slices.IndexFunc(kind.phases, func(each phase) bool { return p.Phase == "" || each.ID == p.Phase })
	u.phase, u.chose = int16(max(phase, 0)), false
	if f == nil {
		return
	}
	if phase < 0 || u.nextPhase() == &noPhase {
		f.endTransition()
	}
	f.readyAt = make([]time.Duration, len(kind.abilities))
	f.dueAt = make([]time.Duration, len(kind.mechanics))
	f.cast.deed = nil
	for i, d := range kind.abilities {
		if t, known := p.ReadyAt[d.ID]; known {
			f.readyAt[i] = t + shift
		}
		if d.ID == p.Ability {
			f.cast.deed = d
		}
	}
	for i, d := range kind.mechanics {
		if t, known := p.DueAt[d.ID]; known {
			f.dueAt[i] = t
		} else {
			f.dueAt[i] = f.clock + d.first
		}
		if d.ID == p.Mechanic {
			f.cast.deed = d
		}
	}
	if f.cast.deed == nil || f.cast.target == nil {
		f.cast = cast{}
	}
}
