package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// Results is a whole sweep, read from its folder.
type Results struct {
	*Folder
	kept    sim.SweepFigures // what the world keeps of each run
	rows    []row            // by run
	budgets []budget         // of all runs, in order
	// highest has, by variant, the greatest value of each of the world's ceilings.
	highest []map[string]float64
	// Disputed counts the runs that were played twice with different results.
	Disputed int
}

// budget names the share of its time that a species spends on an activity.
type budget struct{ species, activity string }

// row is a record with lists in place of its maps, since a million maps would not fit in memory.
type row struct {
	sum     string // "" if the run is missing
	outcome string
	metrics []float64 // in the world's order; NaN where the run has no value
	shares  []share
}

func (r row) metric(i int) (value float64, known bool) {
	return r.metrics[i], !math.IsNaN(r.metrics[i])
}

func (res *Results) metricsOf(r record) []float64 {
	values := make([]float64, len(res.kept.Metrics))
	for i, metric := range res.kept.Metrics {
		value, known := r.Metrics[metric.Key]
		if !known && metric.Optional {
			value = math.NaN()
		}
		values[i] = value
	}
	return values
}

func (res *Results) noteCeilings(r record) {
	variant := res.variantOf(r.Run)
	if res.highest[variant] == nil {
		res.highest[variant] = map[string]float64{}
	}
	for _, metric := range res.kept.Metrics {
		if most, known := r.Metrics[metric.Ceiling]; known {
			res.highest[variant][metric.Ceiling] = max(res.highest[variant][metric.Ceiling], most)
		}
	}
}

type share struct {
	of    *budget
	value float64
}

// share is 0 for what a species never did, and unknown if the run had no such species.
func (r row) share(b budget) (value float64, known bool) {
	for _, s := range r.shares {
		if s.of.species == b.species {
			known = true
			if s.of.activity == b.activity {
				return s.value, true
			}
		}
	}
	return 0, known
}

// Join reads all runs. It fails if any is missing, and names them.
func (f *Folder) Join() (*Results, error) {
	res := &Results{Folder: f, kept: f.measured(), rows: make([]row, f.Runs()), highest: make([]map[string]float64, f.Axes.size())}
	names, disputed := map[budget]*budget{}, map[int]bool{}
	shardCounts, err := f.scan(func(r record, sum string) {
		if old := res.rows[r.Run].sum; old != "" {
			if old != sum {
				disputed[r.Run] = true
			}
			if old <= sum { // so that the order of the parts does not matter
				return
			}
		}
		var shares []share
		for species, activities := range r.Budgets {
			for activity, value := range activities {
				b := budget{species, activity}
				if names[b] == nil {
					names[b] = &b
				}
				shares = append(shares, share{names[b], value})
			}
		}
		res.noteCeilings(r)
		res.rows[r.Run] = row{sum, r.Outcome, res.metricsOf(r), shares}
	})
	if err != nil {
		return nil, err
	}
	res.Disputed = len(disputed)
	res.dropUnusedMetrics()
	res.budgets = slices.SortedFunc(maps.Keys(names), func(a, b budget) int {
		return cmp.Or(cmp.Compare(a.species, b.species), cmp.Compare(a.activity, b.activity))
	})
	return res, res.checkWhole(shardCounts)
}

// dropUnusedMetrics leaves out the rare metrics for which no run has a value.
func (res *Results) dropUnusedMetrics() {
	for i, metric := range slices.Backward(res.kept.Metrics) {
		if !metric.Rare || slices.ContainsFunc(res.rows, func(r row) bool { return r.sum != "" && !math.IsNaN(r.metrics[i]) }) {
			continue
		}
		res.kept.Metrics = slices.Concat(res.kept.Metrics[:i], res.kept.Metrics[i+1:]) // a copy, since the list is the world's
		for run := range res.rows {
			if r := &res.rows[run]; r.sum != "" {
				r.metrics = slices.Delete(r.metrics, i, i+1)
			}
		}
	}
}

func (res *Results) checkWhole(shardCounts []int) error {
	var missing []int
	seeds := map[int][]int64{} // by variant
	for run, r := range res.rows {
		if r.sum == "" {
			missing = append(missing, run)
			seeds[res.variantOf(run)] = append(seeds[res.variantOf(run)], res.seedOf(run))
		}
	}
	if len(missing) == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("%s lacks %d of %s", res.dir, len(missing), document.Count(len(res.rows), "run"))}
	for _, n := range shardCounts {
		unfinished := map[int]bool{}
		for _, run := range missing {
			unfinished[run%n] = true
		}
		var shards []string
		for _, i := range slices.Sorted(maps.Keys(unfinished)) {
			shards = append(shards, Shard{i, n}.String())
		}
		lines = append(lines, "unfinished shards: "+strings.Join(shards, ", "))
	}
	var variants []string
	for _, variant := range slices.Sorted(maps.Keys(seeds)) {
		words := append(res.Axes.settings(variant), "seeds", strings.Join(atMost(10, ranges(seeds[variant])), ","))
		variants = append(variants, "  "+strings.Join(words, " "))
	}
	lines = append(lines, atMost(10, variants)...)
	return errors.New(strings.Join(append(lines, "the same instinct sweep command plays what is missing, with or without --shard"), "\n"))
}

func atMost(n int, items []string) []string {
	if len(items) <= n {
		return items
	}
	return append(items[:n:n], fmt.Sprintf(" … and %d more", len(items)-n))
}

// Write puts the table of runs and the report into the folder.
func (res *Results) Write() error {
	if err := WriteFile(filepath.Join(res.dir, ResultsName), res.writeCSV); err != nil {
		return err
	}
	return WriteFile(filepath.Join(res.dir, ReportName), res.writePage)
}

func (res *Results) rowsOf(variant int) []row {
	return res.rows[variant*len(res.seeds):][:len(res.seeds)]
}
