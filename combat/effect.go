package combat

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/creature"
)

// effect is one that a unit has. Those of one id pile up, whoever casts them.
//
// It belongs to the world, which ticks and ends it whatever its applier is doing.
// It lasts until its time is up, its bearer dies or evades, or it is orphaned.
type effect struct {
	*creature.Effect
	by       *Unit  // the last to apply it
	fight    uint32 // by's status.fightsLeft at that time
	stacks   int
	until    time.Duration
	nextTick time.Duration
}

// Stacks returns how many stacks of an effect the unit has.
func (u *Unit) Stacks(effect string) int {
	if i := u.status.findEffect(effect); i >= 0 {
		return u.status.effects[i].stacks
	}
	return 0
}

// Effects yields the id of each effect on the unit, with its stacks.
func (u *Unit) Effects() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i := 0; i < len(u.status.effects); i++ {
			if e := u.status.effects[i]; !yield(e.ID, e.stacks) {
				return
			}
		}
	}
}

func (s *status) findEffect(id string) int {
	return slices.IndexFunc(s.effects, func(e effect) bool { return e.ID == id })
}

// applyEffect adds a stack and renews the effect. Its ticks keep their beat, or
// frequent renewal would put them off for ever.
func (w *World) applyEffect(by, bearer *Unit, kind *creature.Effect) {
	if !bearer.inPlay() || by == nil || !by.active() {
		return
	}
	s := bearer.mutableStatus()
	i := s.findEffect(kind.ID)
	if i < 0 {
		i = len(s.effects)
		s.effects = append(s.effects, effect{nextTick: w.Now() + time.Second})
	}
	e := &s.effects[i]
	e.Effect, e.by, e.fight = kind, by, by.mutableStatus().fightsLeft
	e.stacks, e.until = min(e.stacks+1, kind.MaxStacks), w.in(kind.DurationS)
	s.combineModifiers()
	w.emit(Event{Kind: EffectEvent, Unit: bearer, Other: by, Name: e.ID, Amount: float64(e.stacks), Ends: e.until})
}

// orphaned reports whether its applier has since died or left the fight.
func (e *effect) orphaned() bool { return e.fight != e.by.status.fightsLeft || e.by.isGone() }

// orphanEffects has the effects that the unit has applied end in the next step.
func orphanEffects(applier *Unit) {
	if applier.hasStatus() {
		applier.status.fightsLeft++
	}
}

func (e *effect) ended(now time.Duration) bool { return now >= e.until || e.orphaned() }

func (e *effect) tickDue(now time.Duration) bool {
	return e.TickDamage > 0 && e.nextTick <= min(now, e.until) && !e.orphaned()
}

func (s *status) effectsDue(now time.Duration) bool {
	for i := range s.effects {
		if e := &s.effects[i]; e.ended(now) || e.tickDue(now) {
			return true
		}
	}
	return false
}

// updateEffects deals the ticks that are due, and ends what is over.
func updateEffects(u *Unit) {
	w := u.world
	// A tick can kill, and so end all the effects.
	for i := 0; i < len(u.status.effects); {
		e := &u.status.effects[i]
		if !e.tickDue(w.Now()) {
			i++
			continue
		}
		e.nextTick += time.Second
		w.host.Hit(Blow{By: e.by, Target: u, Amount: e.TickDamage * float64(e.stacks) * e.by.damageFactor(), Ability: e.ID})
	}
	w.endEffects(u, func(e effect) bool { return e.ended(w.Now()) })
}

func (w *World) endEffects(u *Unit, ends func(effect) bool) {
	if len(u.status.effects) == 0 {
		return
	}
	u.status.effects = slices.DeleteFunc(u.status.effects, func(e effect) bool {
		if ends(e) && u.Alive() {
			w.emit(Event{Kind: EffectEvent, Unit: u, Other: e.by, Name: e.ID})
		}
		return ends(e)
	})
	u.status.combineModifiers()
}

// clearEffects ends the unit's effects and its stun.
func (w *World) clearEffects(u *Unit) {
	if u.hasStatus() {
		u.status.stunnedUntil = 0
		w.endEffects(u, func(effect) bool { return true })
	}
}

func (s *status) combineModifiers() {
	s.modifiers = unmodified
	for _, e := range s.effects {
		for range e.stacks {
			s.modifiers = s.modifiers.times(modifiersOf(e.Modifiers))
		}
	}
}
