package bench

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/tool/sweep"
	"github.com/instinct/instinct/internal/tool/tune"
)

const sextonHP = "creatures.drowned_sexton.stats.max_hp"

// BenchmarkEvenChance looks for the health at which the dungeon is won half the time, between 30,000 and
// 50,000: by tuning, and on the grid that the manual narrows down to, with steps of 1,000 and 100 seeds.
// To show that they are as precise, it plays each answer on 500 other seeds.
func BenchmarkEvenChance(b *testing.B) {
	for b.Loop() {
		var values []string
		for hp := 30000; hp <= 50000; hp += 1000 {
			values = append(values, fmt.Sprint(hp))
		}
		table, gridRuns := sweepDungeon(b, strings.Join(values, ","), "1-100")
		byGrid := numberIn(b, table, `about max_hp = (\d+)`)
		answer, tuneRuns := tuneDungeon(b)
		byTuning := numberIn(b, answer, `are met with max_hp = (\d+)`)
		for name, hp := range map[string]float64{"grid": byGrid, "tune": byTuning} {
			table, _ := sweepDungeon(b, fmt.Sprint(hp), "5001-5500")
			b.ReportMetric(hp, name+"-hp")
			b.ReportMetric(numberIn(b, table, `(\d+)% \(`), name+"-win%")
		}
		b.ReportMetric(float64(gridRuns), "grid-runs")
		b.ReportMetric(float64(tuneRuns), "tune-runs")
		b.ReportMetric(float64(tuneRuns)/float64(gridRuns), "tune/grid")
		if 3*tuneRuns > gridRuns {
			b.Errorf("tuning took %d runs, more than a third of the grid's %d", tuneRuns, gridRuns)
		}
	}
}

func succeed(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func numberIn(b *testing.B, text, pattern string) (x float64) {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		b.Fatalf("no %s in\n%s", pattern, text)
	}
	_, err := fmt.Sscan(match[1], &x)
	succeed(b, err)
	return x
}

func sweepDungeon(b *testing.B, values, seedList string) (table string, runs int) {
	axis, err := sweep.ParseAxis(sextonHP + "=" + values)
	succeed(b, err)
	seeds, err := sweep.ParseSeeds(seedList)
	succeed(b, err)
	plan, _, err := sweep.Prepare(sweep.Request{Setup: sweep.Setup{Scenario: "dungeon"}, Seeds: seeds, Axes: []sweep.Axis{axis}})
	succeed(b, err)
	folder, err := plan.Claim(b.TempDir())
	succeed(b, err)
	pending, runs, err := folder.Pending(sweep.Whole)
	succeed(b, err)
	succeed(b, plan.Play(b.Context(), folder, sweep.Whole, pending, 0, func() {}))
	results, err := folder.Join()
	succeed(b, err)
	var out strings.Builder
	succeed(b, results.Describe(&out))
	return out.String(), runs
}

type runCounter int

func (*runCounter) Begin(int)    {}
func (*runCounter) Stage(string) {}
func (n *runCounter) Add()       { *n++ }

func tuneDungeon(b *testing.B) (answer string, runs int) {
	plan, _, err := tune.Prepare(tune.Request{
		Setup: sweep.Setup{Scenario: "dungeon"}, Budget: 3000,
		Ranges: []tune.Range{{Path: sextonHP, Low: 30000, High: 50000}}, Goals: []tune.Goal{{Figure: "win_rate", Low: 0.5, High: 0.5}},
	})
	succeed(b, err)
	dir := b.TempDir()
	succeed(b, plan.Claim(dir))
	var played runCounter
	result, err := plan.Run(b.Context(), dir, &played)
	succeed(b, err)
	var out strings.Builder
	succeed(b, result.Describe(&out))
	return out.String(), int(played)
}
