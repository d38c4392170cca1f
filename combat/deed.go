package combat

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// deed is an ability or a mechanic, with its references resolved.
type deed struct {
	*creature.Deed
	index    int // among the abilities, or the mechanics
	mechanic bool
	whom     whom
	castTime time.Duration
	effect   *creature.Effect
	summons  []summons

	// Of an ability.
	cooldown    time.Duration
	weight      float64
	conditional bool

	// Of a mechanic.
	first, every time.Duration
}

// whom says how a deed picks its target.
type whom string

const (
	current      whom = "current"
	self         whom = "self"
	lowestHPAlly whom = "lowest_hp_ally"
	randomEnemy  whom = "random_enemy"
)

func (l *loader) abilities(r *creature.Record) []*deed {
	conditional := map[string]bool{}
	for _, c := range r.AI.AbilityConditions {
		conditional[c.Ability] = true
	}
	deeds := make([]*deed, len(r.Abilities))
	for i := range r.Abilities {
		d := l.deed(r, &r.Abilities[i].Deed, i)
		d.cooldown, d.conditional = program.Seconds(r.Abilities[i].CooldownS), conditional[d.ID]
		if weight, given := r.AI.AbilityWeights[d.ID]; given {
			d.weight = weight
		} else if !d.conditional {
			d.weight = 1
		}
		deeds[i] = d
	}
	return deeds
}

func (l *loader) mechanics(r *creature.Record) []*deed {
	deeds := make([]*deed, len(r.Mechanics))
	for i := range r.Mechanics {
		m := &r.Mechanics[i]
		d := l.deed(r, &m.Deed, i)
		d.mechanic, d.first, d.every = true, program.Seconds(m.FirstS), program.Seconds(m.EveryS)
		deeds[i] = d
	}
	return deeds
}

func (l *loader) deed(r *creature.Record, given *creature.Deed, index int) *deed {
	d := &deed{Deed: given, index: index, whom: whom(given.Target), castTime: program.Seconds(given.CastS), summons: l.summons(given.Adds)}
	for i := range r.Effects {
		if r.Effects[i].ID == given.Apply {
			d.effect = &r.Effects[i]
		}
	}
	if d.whom == "" {
		d.whom = current
		if !d.hurts() && !d.Taunt && d.Threat == 0 && (d.heals() || len(d.Adds) > 0 && d.effect == nil) {
			d.whom = self
		}
	}
	return d
}

func (d *deed) hurts() bool { return d.Damage[1] > 0 }

func (d *deed) heals() bool { return d.Heal[1] > 0 }

// friendly reports whether its target is the caster or an ally.
func (d *deed) friendly() bool { return d.whom == self || d.whom == lowestHPAlly }

// healsFriend reports whether heal_ally can use it.
func (d *deed) healsFriend() bool { return d.heals() && d.friendly() }

// harmful reports whether it is enemies that it reaches.
func (d *deed) harmful() bool { return !d.friendly() || d.hurts() && d.RadiusM > 0 }

// roll draws from [low, high]: a whole number, if both ends are.
func (u *Unit) roll(span [2]float64) float64 {
	low, high := span[0], span[1]
	switch {
	case low == high:
		return low
	case low == math.Trunc(low) && high == math.Trunc(high):
		return low + math.Floor(u.brain.Random()*(high-low+1))
	}
	return low + u.brain.Random()*(high-low)
}
