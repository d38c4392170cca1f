package combat

import (
	"iter"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// Stats are the numbers in a creature's file. [Unit.Modifiers] has the factors
// on them in a fight.
type Stats struct {
	MaxHP          float64
	MoveSpeedMS    float64 // metres a second
	AttackRangeM   float64
	AttackInterval time.Duration
	AggroRangeM    float64
	LeashRangeM    float64
}

// Stats returns its numbers, with the defaults filled in.
func (c *Creature) Stats() Stats {
	s := c.record.Stats
	return Stats{
		MaxHP: s.MaxHP, MoveSpeedMS: s.MoveSpeedMS, AttackRangeM: s.AttackRangeM, AttackInterval: program.Seconds(s.AttackIntervalS),
		AggroRangeM: c.record.AI.AggroRangeM, LeashRangeM: c.leashM,
	}
}

// SightDeg is how wide a wedge it sees outside a fight.
func (c *Creature) SightDeg() float64 { return c.record.AI.SightDeg }

// Ability describes one of a creature's abilities or mechanics.
type Ability struct {
	// ID is its name in events, in blows and for Host.Allow.
	ID       string
	Mechanic bool
	// Data is its data key, as encoding/json would decode it: a mana cost, say.
	// It is shared, so only read it.
	Data any
}

// Abilities yields its abilities and then its mechanics, in the order of the file.
func (c *Creature) Abilities() iter.Seq[Ability] {
	return func(yield func(Ability) bool) {
		for _, abilities := range [...][]*ability{c.abilities, c.mechanics} {
			for _, a := range abilities {
				if !yield(Ability{ID: a.ID, Mechanic: a.mechanic, Data: a.Data}) {
					return
				}
			}
		}
	}
}

// Cooldowns yields the id of each ability and mechanic of the creature's phase, with
// the time until it is ready or due. A mechanic that will not come again is left out.
func (u *Unit) Cooldowns() iter.Seq2[string, time.Duration] {
	return func(yield func(string, time.Duration) bool) {
		if u.isPlayer() {
			return
		}
		f := u.fight
		for i, a := range u.kind.abilities {
			var left time.Duration
			if f != nil {
				left = max(u.readyAt()[i]-u.now(), 0)
			}
			if u.currentPhase().abilityOn[i] && !yield(a.ID, left) {
				return
			}
		}
		for i, a := range u.kind.mechanics {
			left, comes := durationOf(a.first.low), true
			if u.engaged() {
				left, comes = max(u.dueAt()[i]-f.clock, 0), u.dueAt()[i] != notAgain
			}
			if comes && !a.untimed && a.phases.has(u.phase) && !yield(a.ID, left) {
				return
			}
		}
	}
}
