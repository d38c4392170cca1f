package meadow

import "runtime"

// collectGarbage lets one stage of setting up a large run reuse what the last has
// dropped. The collector would otherwise wait for the heap to double, which it
// never does, and all that garbage would count toward the peak.
func (m *meadow) collectGarbage() {
	if len(m.agents) >= 100_000 {
		runtime.GC()
	}
}
