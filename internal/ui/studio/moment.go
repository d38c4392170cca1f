package studio

import (
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// Moment is where a studio stands.
type Moment struct {
	Target *worlds.Target // with all that the user did
	Ticks  int64          // that have been played
	// Snapshot is from before the last of those ticks; nil for the start.
	Snapshot []byte
}

// ReloadIfChanged reloads the files now if they have changed, and does not wait for Watch to see that.
func (s *Studio) ReloadIfChanged() {
	s.reloading.Lock()
	changed := s.disk.stamp() != s.loaded
	s.reloading.Unlock()
	if changed {
		s.Reload()
	}
}

// Look lends the run to f between two ticks. The moment stays good afterwards; the run does not.
func (s *Studio) Look(f func(*sim.Run, Moment)) {
	s.locked(func() { f(s.run, Moment{s.target, s.ticks(), s.history.before(s.ticks()).snapshot}) })
}
