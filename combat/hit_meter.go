package combat

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct"
)

// meter measures the damage that a creature with track_dps takes.
type meter struct {
	scores []score
	// stale is set by a full heal. The scores can be read until the next blow.
	stale bool
}

type score struct {
	by          *Unit
	total       float64
	blows       int
	first, last time.Duration
}

func recordDamage(u, by *Unit, damage float64) {
	if u.isPlayer() || !u.kind.tracksDPS || by == nil {
		return
	}
	m, now := &u.mutableLinks().meter, u.now()
	m.scores, m.stale = slices.DeleteFunc(m.scores, func(s score) bool { return m.stale || s.by.isGone() }), false
	i := slices.IndexFunc(m.scores, func(s score) bool { return s.by == by })
	if i < 0 {
		i, m.scores = len(m.scores), append(m.scores, score{by: by, first: now})
	}
	s := &m.scores[i]
	if s.blows == 0 || now > s.last { // those of one tick are one swing
		s.blows++
	}
	s.total, s.last = s.total+damage, now
}

// perSecond gives the last blow its share of time too, so that 100 every second
// reads 100 from the start. It counts no less than a second.
func (s score) perSecond() float64 {
	spanS := (s.last - s.first).Seconds()
	if s.blows > 1 {
		spanS *= float64(s.blows) / float64(s.blows-1)
	}
	return s.total / max(spanS, 1)
}

// DPS yields each attacker's damage per second on a creature with track_dps.
// The first blow after heal_to_full starts the measurement again.
func (u *Unit) DPS() iter.Seq2[*Unit, float64] {
	return func(yield func(*Unit, float64) bool) {
		for _, s := range u.status.meter.scores {
			if !yield(s.by, s.perSecond()) {
				return
			}
		}
	}
}

func healToFull(u *Unit, _ instinct.Call) instinct.Status {
	if u.hp >= u.maxHP {
		return instinct.Failure
	}
	u.queue(command{kind: cmdHealToFull})
	return instinct.Success
}

func restoreHealth(u *Unit) {
	if healed := u.maxHP - u.hp; healed > 0 && u.Alive() {
		u.SetHealth(u.maxHP)
		if len(u.status.meter.scores) > 0 {
			u.status.meter.stale = true
		}
		u.world.emit(Event{Kind: HealEvent, Unit: u, Other: u, Amount: healed})
	}
}
