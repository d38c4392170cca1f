package bench

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/sim"
)

// BenchmarkFlock plays one flock on the wing, of 1,000 birds and of 10,000, once each has drawn together.
func BenchmarkFlock(b *testing.B) {
	const (
		bird    = "format: instinct/species\nslug: bird\ntraits: {mass_kg: 0.08, flight: Powered, home_range_ha: 30}\nbehavior: {program: flocks}"
		program = "format: instinct/behavior\nid: flocks\nkind: bt\nroot: {act: {do: follow_flock}}"
		// Each timing is of this many turns, so that both are as long and suffer alike from other load.
		birdTicks = 100_000
	)
	var runs []*sim.Run
	for _, count := range []int{1000, 10_000} {
		lines := fmt.Sprintf("world: wildlife\nduration_s: 1e6\nresources: []\nspawns: [{species: bird, count: %d, at: [0, 0], radius: %.0f}]", count, math.Sqrt(float64(count)))
		run := mustOpen(b, scenarioOf(b, lines, bird, program))
		for range 60 {
			run.Tick()
		}
		runs = append(runs, run)
	}
	ns := meansInTurn(b, runs, func(run *sim.Run) float64 {
		start := time.Now()
		for range birdTicks / len(run.Agents()) {
			run.Tick()
		}
		return float64(time.Since(start)) / birdTicks
	})
	b.ReportMetric(ns[0], "ns/bird@1k")
	b.ReportMetric(ns[1], "ns/bird@10k")
	b.ReportMetric(ns[1]/ns[0], "ratio")
}
