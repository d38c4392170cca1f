package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/creature"
)

// ability is an ability or a mechanic of a creature, or an ability of a bot. Its
// file's keys are shorthand for three things: whom it is for, where it lands, and
// what it does to each one there.
type ability struct {
	*creature.AbilityKeys
	target     selector
	operations []operation // for each one reached, in order
	// harmful is set if it is enemies that it reaches. It then gives its heal to its caster.
	harmful bool

	castTime time.Duration
	effect   *creature.Effect
	summons  []summons

	index    int // among the abilities, or the mechanics
	mechanic bool

	// Of an ability.
	cooldown    time.Duration
	weight      float64
	conditional bool

	// Of a mechanic.
	first, every time.Duration
}

func (l *loader) abilities(r *creature.Record) []*ability {
	list := make([]*ability, len(r.Abilities))
	for i := range r.Abilities {
		a := l.ability(r, &r.Abilities[i].AbilityKeys, i)
		a.cooldown = durationOf(r.Abilities[i].CooldownS)
		a.conditional = slices.ContainsFunc(r.AI.AbilityConditions, func(c creature.Condition) bool { return c.Ability == a.ID })
		if weight, given := r.AI.AbilityWeights[a.ID]; given {
			a.weight = weight
		} else if !a.conditional {
			a.weight = 1
		}
		list[i] = a
	}
	return list
}

func (l *loader) mechanics(r *creature.Record) []*ability {
	list := make([]*ability, len(r.Mechanics))
	for i := range r.Mechanics {
		m := &r.Mechanics[i]
		a := l.ability(r, &m.AbilityKeys, i)
		a.mechanic, a.first, a.every = true, durationOf(m.FirstS), durationOf(m.EveryS)
		list[i] = a
	}
	return list
}

func (l *loader) ability(r *creature.Record, keys *creature.AbilityKeys, index int) *ability {
	a := &ability{AbilityKeys: keys, index: index, target: selector(keys.Target), castTime: durationOf(keys.CastS), summons: l.summons(keys.Adds)}
	for i := range r.Effects {
		if r.Effects[i].ID == keys.Apply {
			a.effect = &r.Effects[i]
		}
	}
	if a.target == "" {
		a.target = current
		if !a.Attacks() && (a.Heals() || len(a.Adds) > 0 && a.effect == nil) {
			a.target = self
		}
	}
	a.harmful = !a.target.friendly() || a.Hurts() && a.RadiusM > 0
	a.operations = operationsOf(a)
	return a
}

// healsFriend reports whether heal_ally can use it.
func (a *ability) healsFriend() bool { return a.Heals() && a.target.friendly() }
