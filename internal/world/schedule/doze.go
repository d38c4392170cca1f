package schedule

import "time"

// Beat says when in the dozing period an agent takes its turn, in 256ths, so that
// those that fall asleep together do not wake together. It is kept apart from
// [Sleep] so that an agent can pack it among its other single bytes.
type Beat uint8

// NextTurn returns the first time after now that is on the beat. The period is above 0.
func (b Beat) NextTurn(now, period time.Duration) time.Duration {
	return now + period - (now+period/256*time.Duration(b))%period
}

// IsOnBeat reports whether this step is the one in each period that holds the beat.
func (s *Scheduler) IsOnBeat(b Beat, period time.Duration) bool {
	return b.NextTurn(s.now, period) <= s.now+s.dt
}

// Sleep is one agent's dozing. The world decides who may doze and what wakes them:
//
//	if clock.Asleep(a.sleep) && !a.disturbed() {
//		return // it sits this step out
//	}
//	a.play(clock.Slept(a.sleep) + clock.Dt())
//	clock.EndTurn(&a.sleep)
//	if clock.Dozing() && a.farFromPlayers() {
//		clock.Doze(&a.sleep, a.beat)
//	}
type Sleep struct {
	WakeAt   time.Duration // its next turn; 0 if it is awake
	PlayedTo time.Duration // the end of the step of its last turn
}

// Wake gives the agent a turn in the next step.
func (z *Sleep) Wake() { z.WakeAt = 0 }

// Dozing reports whether this world lets any agent doze.
func (s *Scheduler) Dozing() bool { return s.dozeEvery > 0 }

// NewSleep is the state of an agent that enters the world now, awake.
func (s *Scheduler) NewSleep() Sleep { return Sleep{PlayedTo: s.now} }

// Asleep reports whether the agent's next turn is still to come.
func (s *Scheduler) Asleep(z Sleep) bool { return s.now < z.WakeAt }

// Slept is the time that the agent sat out before this step, and at most one period.
func (s *Scheduler) Slept(z Sleep) time.Duration {
	return min(max(s.now-z.PlayedTo, 0), s.dozeEvery)
}

// EndTurn notes that the agent has played this step, and leaves it awake.
func (s *Scheduler) EndTurn(z *Sleep) { *z = Sleep{PlayedTo: s.now + s.dt} }

// Doze has the agent sit out the steps until its beat comes round. In a world
// without dozing it stays awake.
func (s *Scheduler) Doze(z *Sleep, beat Beat) {
	if s.Dozing() {
		z.WakeAt = beat.NextTurn(s.now, s.dozeEvery)
	}
}

// SavedSleep is a Sleep and its Beat in a save. Its layout is part of every world's format.
type SavedSleep struct {
	_        struct{} `cbor:",toarray"`
	Beat     Beat
	WakeAt   SavedTime
	PlayedTo SavedTime
}

// Save returns the saved form.
func (z *Sleep) Save(beat Beat) SavedSleep {
	return SavedSleep{Beat: beat, WakeAt: SavedTime(z.WakeAt), PlayedTo: SavedTime(z.PlayedTo)}
}

// RestoreSleep puts a saved Sleep on this clock. An agent that would sleep for longer
// than this world allows wakes on its next beat, or at once if nobody dozes here.
func (s *Scheduler) RestoreSleep(saved SavedSleep, shift time.Duration) (Sleep, Beat) {
	z := Sleep{PlayedTo: saved.PlayedTo.Shifted(shift)}
	switch wakeAt := saved.WakeAt.Shifted(shift); {
	case saved.WakeAt <= 0: // it was awake
	case wakeAt > s.now+s.dozeEvery:
		s.Doze(&z, saved.Beat)
	default:
		z.WakeAt = wakeAt
	}
	return z, saved.Beat
}
