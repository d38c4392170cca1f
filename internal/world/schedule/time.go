package schedule

import (
	"math"
	"time"
)

const (
	// Never is the time of what has not happened. It is before every step, and
	// subtracting it from a clock's time does not overflow. Saves hold this value.
	Never = time.Duration(math.MinInt64 / 2)
	// End is the latest that a clock can show: about 146 years.
	End = time.Duration(math.MaxInt64 / 2)
)

// Later returns t + d, or the furthest time in that direction if the sum would
// overflow. Use it for a length that a host gives, which may mean "for ever".
func Later(t, d time.Duration) time.Duration {
	switch sum := t + d; {
	case d > 0 && sum < t:
		return math.MaxInt64
	case d < 0 && sum > t:
		return math.MinInt64
	default:
		return sum
	}
}

// SavedTime is a moment in a save, on the clock of the world that wrote it. Write
// one with SavedTime(t), and read it with [SavedTime.Shifted]. It is a type of its
// own so that the compiler notices a moment that is restored without being shifted.
// A length of time needs no shifting, and is saved as a time.Duration; both are
// encoded as whole nanoseconds.
type SavedTime int64

// ShiftFrom returns what must be added to the times of a save, which was made at
// savedNow, to put them on this clock.
func (s *Scheduler) ShiftFrom(savedNow SavedTime) time.Duration {
	return Later(s.now, -time.Duration(savedNow))
}

// Shifted returns the moment on the clock that gave the shift. [Never] stays Never,
// and nothing else becomes it.
func (t SavedTime) Shifted(shift time.Duration) time.Duration {
	if time.Duration(t) == Never {
		return Never
	}
	return max(Later(time.Duration(t), shift), Never+1)
}
