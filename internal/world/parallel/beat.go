package parallel

import "time"

// NextTurn returns the first time after now for an agent that takes one turn in
// each period. Its beat says when in the period, in 256ths, so that those that
// fall asleep together do not wake together.
func NextTurn(now, period time.Duration, beat uint8) time.Duration {
	return now + period - (now+period/256*time.Duration(beat))%period
}
