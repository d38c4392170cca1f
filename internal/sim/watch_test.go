package sim_test

import (
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// BenchmarkWatching compares a tick of a crowded garden with and without the watch for troubles.
func BenchmarkWatching(b *testing.B) {
	for _, name := range []string{"watched", "exempt"} {
		b.Run(name, func(b *testing.B) {
			target, err := worlds.Find("garden", "")
			crowd, _ := worlds.ParseOverride("spawns.mouse.count=10000")
			if err != nil {
				b.Fatal(err)
			}
			run, findings := target.Open([]worlds.Override{crowd}, 1)
			if run == nil {
				b.Fatal(findings)
			}
			run.EachAgent(func(a *sim.Agent) { a.Monitor.Exempt = name == "exempt" })
			run.Tick()
			for b.Loop() {
				run.Tick()
			}
		})
	}
}
