package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/world/spatial"
)

// tenfold reports the time of a job at its usual size and at ten times that. prepare is not timed.
func tenfold(b *testing.B, usual int, prepare func(size int) (job func())) {
	ms := meansInTurn(b, []int{usual, 10 * usual}, func(size int) float64 {
		job := prepare(size)
		runtime.GC()
		start := time.Now()
		job()
		return time.Since(start).Seconds() * 1000
	})
	b.ReportMetric(ms[0], fmt.Sprint("ms@", usual))
	b.ReportMetric(ms[1], fmt.Sprint("ms@", 10*usual))
	b.ReportMetric(ms[1]/ms[0], "ratio")
}

// scenarioOf writes a scenario with these lines into a pack, beside more files.
func scenarioOf(b *testing.B, lines string, more ...string) *worlds.Target {
	dir := b.TempDir()
	for i, text := range append([]string{"format: instinct/scenario\n" + lines}, more...) {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".yaml")), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	target, err := worlds.Find(filepath.Join(dir, "0.yaml"), "")
	if err != nil {
		b.Fatal(err)
	}
	return target
}

func mustOpen(b *testing.B, target *worlds.Target) *sim.Run {
	run, findings := target.Open(nil, 1)
	if run == nil {
		b.Fatalf("%.500v", findings)
	}
	return run
}

func playOut(run *sim.Run) {
	for !run.Done() {
		run.Tick()
	}
}

// BenchmarkAlarms has a crowd within a metre see a player at once.
func BenchmarkAlarms(b *testing.B) {
	tenfold(b, 2000, func(size int) func() {
		run := mustOpen(b, scenarioOf(b,
			fmt.Sprintf("world: wildlife\nduration_s: 3\nresources: []\nplayers: [{id: ann, at: [3, 0]}]\nspawns: [{species: vole, count: %d, at: [0, 0], radius: 1}]", size),
			"format: instinct/species\nslug: vole\nbehavior: {program: shout}",
			"format: instinct/behavior\nid: shout\nkind: bt\nroot: {sequence: [{cond: threat_m < 10}, {act: {do: alarm}}]}"))
		return func() { playOut(run) }
	})
}

// BenchmarkWalledInGoal lays out a wood with a closed pen in it, and asks once for a way into that.
func BenchmarkWalledInGoal(b *testing.B) {
	tenfold(b, 100, func(size int) func() {
		obstacles := []ground.Obstacle{
			ground.Box(spatial.Point{X: 5}, 1, 11), ground.Box(spatial.Point{X: -5}, 1, 11),
			ground.Box(spatial.Point{Y: 5}, 11, 1), ground.Box(spatial.Point{Y: -5}, 11, 1),
		}
		for random := rand.New(rand.NewPCG(1, 2)); len(obstacles) < size; {
			if at := (spatial.Point{X: 400*random.Float64() - 200, Y: 400*random.Float64() - 200}); at.Length() > 10 {
				obstacles = append(obstacles, ground.Circle(at, 2))
			}
		}
		return func() {
			if _, found := ground.New(500, 500, obstacles...).Path(nil, spatial.Point{X: 240}, spatial.Point{}); found {
				b.Fatal("there is a way in")
			}
		}
	})
}

// BenchmarkOwnParams opens a scenario in which no two spawns have the same params.
func BenchmarkOwnParams(b *testing.B) {
	for _, c := range []struct{ world, spawn string }{
		{"combat", "{creature: grunt, id: g%d, params: {flee_at_hp_percent: 5.%[1]d1}}"},
		{"wildlife", "{species: vole, id: v%d, params: {startle_m: 5.%[1]d1}}"},
	} {
		b.Run(c.world, func(b *testing.B) {
			tenfold(b, 1000, func(size int) func() {
				var spawns strings.Builder
				for i := range size {
					fmt.Fprintf(&spawns, "  - "+c.spawn+"\n", i)
				}
				target := scenarioOf(b, "world: "+c.world+"\nduration_s: 1\nspawns:\n"+spawns.String(),
					"format: instinct/species\nslug: vole\nbehavior: {program: fsm-forager-v1}",
					"format: instinct/creature\nid: grunt\nstats: {max_hp: 100}\nabilities: [{id: hit, damage: 1}]\nai: {behavior_tree: melee_aggressive}")
				return func() { mustOpen(b, target) }
			})
		})
	}
}

// BenchmarkShortRuns opens and plays one tick again and again, as a sweep does.
func BenchmarkShortRuns(b *testing.B) {
	target := scenarioOf(b, "world: combat\nduration_s: 0.1\nspawns: [{creature: grunt}]",
		"format: instinct/creature\nid: grunt\nstats: {max_hp: 100}\nabilities: [{id: hit, damage: 1}]\nai: {behavior_tree: melee_aggressive}")
	tenfold(b, 100, func(size int) func() {
		return func() {
			for range size {
				playOut(mustOpen(b, target))
			}
		}
	})
}

// BenchmarkCallsForHelp has a crowd within a metre see a player at once.
func BenchmarkCallsForHelp(b *testing.B) {
	tenfold(b, 2000, func(size int) func() {
		run := mustOpen(b, scenarioOf(b,
			fmt.Sprintf("world: combat\nduration_s: 1\nplayers: [{id: ann, at: [3, 0], max_hp: 1e12}]\nspawns: [{creature: rat, count: %d, at: [0, 0], radius: 1}]", size),
			"format: instinct/creature\nid: rat\nabilities: [{id: nip, damage: 1}]\nai: {behavior_tree: melee_aggressive, params: {call_for_help: true}}"))
		return func() { playOut(run) }
	})
}

// BenchmarkStacks has 100 creatures renew an effect in every tick. The size is its max_stacks.
func BenchmarkStacks(b *testing.B) {
	tenfold(b, 10, func(size int) func() {
		run := mustOpen(b, scenarioOf(b,
			"world: combat\nduration_s: 60\nplayers: [{id: ann, at: [0, 0], max_hp: 1e12}]\nspawns: [{creature: rat, count: 100, at: [0, 0], radius: 2}]",
			fmt.Sprintf(`{format: instinct/creature, id: rat, stats: {attack_interval_s: 0}, abilities: [{id: nip, apply: rot}],
				effects: [{id: rot, duration_s: 5, max_stacks: %d, modifiers: {damage: 0.99}}], ai: {behavior_tree: melee_aggressive}}`, size)))
		return func() { playOut(run) }
	})
}

// BenchmarkArmies has two hostile sides mingle at one creature to 100 m², and fight for five seconds.
func BenchmarkArmies(b *testing.B) {
	tenfold(b, 10_000, func(size int) func() {
		const soldier = "{format: instinct/creature, id: %s, friendly: %v, stats: {max_hp: 1e6}, abilities: [{id: cut, damage: 1}], ai: {behavior_tree: melee_aggressive}}"
		run := mustOpen(b, scenarioOf(b,
			fmt.Sprintf("world: combat\nduration_s: 5\nsize_m: [%[1]v, %[1]v]\nspawns: [{creature: red, count: %[2]d}, {creature: blue, count: %[2]d}]", 10*math.Sqrt(float64(size)), size/2),
			fmt.Sprintf(soldier, "red", false), fmt.Sprintf(soldier, "blue", true)))
		return func() { playOut(run) }
	})
}
