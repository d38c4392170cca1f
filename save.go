package instinct

import (
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/store/saved"
)

var brainFormat = saved.Format{Name: "instinct/brain", Version: 2}

type savedBrain struct {
	Now     time.Duration   `cbor:"1,keyasint"`
	Archive engine.Archive  `cbor:"2,keyasint"`
	Brain   engine.Snapshot `cbor:"3,keyasint"`
}

// Save returns all that the brain remembers: what is running, its timers and
// cooldowns, its blackboard and its random stream. now is the host's clock.
// The bytes carry a format version and a checksum, and every later release
// reads them. Call it between ticks.
func (b *Brain[A]) Save(now time.Duration) []byte {
	s := savedBrain{Now: now}
	s.Brain = b.inner().Save(&s.Archive)
	return brainFormat.Seal(&s)
}

// Restore halts what the brain is doing and gives it a saved state, which may
// come from another process. now is the time on this host's clock that stands
// for the moment of the save; timers go on from there.
//
// An action that was running goes on without starting again, so save what it
// keeps in the agent too. If the brain's program is not the one that was saved,
// the rule is that of [Brain.Switch], and a replaced action is halted here.
// After an error the brain is unchanged.
func (b *Brain[A]) Restore(agent A, data []byte, now time.Duration) error {
	var s savedBrain
	if err := brainFormat.Open(data, &s); err != nil {
		return err
	}
	if !s.Archive.Fits(&s.Brain) {
		return saved.ErrInconsistent
	}
	b.inner().Restore(agent, &s.Archive, &s.Brain, now-s.Now)
	return nil
}
