package combat

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/creature"
)

// effect is one that a unit has. Those of one id pile up, whoever casts them.
type effect struct {
	*creature.Effect
	by       *Unit // the last to apply it
	stacks   int
	until    time.Duration
	nextTick time.Duration
}

// Stacks returns how many stacks of an effect the unit has.
func (u *Unit) Stacks(effect string) int {
	if i := u.findEffect(effect); i >= 0 {
		return u.ties.effects[i].stacks
	}
	return 0
}

// Effects yields the id of each effect on the unit, with its stacks.
func (u *Unit) Effects() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i := 0; i < len(u.tied().effects); i++ {
			if e := u.ties.effects[i]; !yield(e.ID, e.stacks) {
				return
			}
		}
	}
}

func (u *Unit) findEffect(id string) int {
	return slices.IndexFunc(u.tied().effects, func(e effect) bool { return e.ID == id })
}

// afflict adds a stack and renews the effect. Its ticks keep their beat, or
// frequent renewal would put them off for ever.
func (u *Unit) afflict(kind *creature.Effect, by *Unit) {
	w, t := u.world, u.tie()
	if !u.targetable() || by == nil || by.out {
		return
	}
	i := u.findEffect(kind.ID)
	if i < 0 {
		i, t.effects = len(t.effects), append(t.effects, effect{nextTick: w.now + time.Second})
	}
	e := &t.effects[i]
	e.Effect, e.by, e.stacks, e.until = kind, by, min(e.stacks+1, kind.MaxStacks), w.in(kind.DurationS)
	t.combineModifiers()
	w.emit(Event{Kind: EffectEvent, Unit: u, Other: by, Name: e.ID, Amount: float64(e.stacks), Ends: e.until})
}

// ended reports whether the effect's time is up, or its caster has left the fight.
func (e *effect) ended(now time.Duration) bool { return now >= e.until || e.orphaned() }

func (e *effect) orphaned() bool { return e.by.out || e.by.fight == nil }

func (e *effect) tickDue(now time.Duration) bool {
	return e.TickDamage > 0 && e.nextTick <= min(now, e.until) && !e.orphaned()
}

func (u *Unit) effectsDue() bool {
	for i := range u.ties.effects {
		if e := &u.ties.effects[i]; e.ended(u.world.now) || e.tickDue(u.world.now) {
			return true
		}
	}
	return false
}

func runEffects(u *Unit, _ step) {
	w := u.world
	// A tick can kill, and so end all the effects.
	for i := 0; i < len(u.ties.effects); {
		e := &u.ties.effects[i]
		if !e.tickDue(w.now) {
			i++
			continue
		}
		e.nextTick += time.Second
		w.host.Hit(Blow{By: e.by, Target: u, Amount: e.TickDamage * float64(e.stacks) * e.by.damageFactor(), Ability: e.ID})
	}
	u.endEffects(func(e effect) bool { return e.ended(w.now) })
}

func (u *Unit) endEffects(ends func(effect) bool) {
	if len(u.tied().effects) == 0 {
		return
	}
	u.ties.effects = slices.DeleteFunc(u.ties.effects, func(e effect) bool {
		if ends(e) && u.Alive() {
			u.world.emit(Event{Kind: EffectEvent, Unit: u, Other: e.by, Name: e.ID})
		}
		return ends(e)
	})
	u.ties.combineModifiers()
}

func (t *ties) combineModifiers() {
	t.modifiers = unmodified
	for _, e := range t.effects {
		for range e.stacks {
			t.modifiers = t.modifiers.times(modifiersOf(e.Modifiers))
		}
	}
}
