package sweep

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/sim"
)

// Measure is something that each run gives a number for: whether it was won, a metric of its world, or a time budget.
type Measure struct {
	Key, Name string
	Note      string  // under its heading in a report
	Scale     float64 // from its values to its unit
	Unit      string
	Decimals  int
	Rate      bool // each run gives 0 or 1
	Optional  bool // a run may have no value

	budget     budget
	ceilingKey string
}

// WinRate is the share of runs that the players won.
var WinRate = Measure{
	Key: "win_rate", Name: "Win rate", Scale: 100, Unit: "%", Rate: true,
	Note: "The share of runs that the players won. A run that ran out of time is not a win.",
}

// MetricMeasure is the mean of one of a world's metrics.
func MetricMeasure(m sim.Metric) Measure {
	measure := Measure{
		Key: m.Key, Name: cmp.Or(m.Title, m.Key), Note: m.Note, Scale: 1, Unit: m.Unit, Decimals: m.Decimals,
		Optional: m.Optional, ceilingKey: m.Ceiling,
	}
	if m.Title == "" {
		measure.Decimals = 2
	}
	return measure
}

// BudgetMeasure is the mean share of its time that a species spends on an activity.
func BudgetMeasure(species, activity string) Measure {
	return Measure{
		Key: "time_budget." + species + "." + activity, Name: activity, Scale: 100, Unit: "%", Decimals: 1,
		budget: budget{species, activity},
	}
}

// Of reads one run.
func (m Measure) Of(r sim.Result) (value float64, known bool) {
	switch {
	case m.Rate && r.Outcome == sim.Win:
		return 1, true
	case m.Rate:
		return 0, true
	case m.budget.species != "":
		shares, known := r.Budgets[m.budget.species]
		return shares[m.budget.activity], known
	}
	value, known = r.Metrics[m.Key]
	return value, known || !m.Optional
}

// Ceiling is the most that a run with these metrics could have given, or infinity.
func (m Measure) Ceiling(metrics map[string]float64) float64 {
	if m.Scale == 100 {
		return 1
	}
	if most, known := metrics[m.ceilingKey]; known {
		return most
	}
	return math.Inf(1)
}

// Estimate gives the figure of some runs, with its interval.
func (m Measure) Estimate(sample []float64, ceiling float64) Estimate {
	if !m.Rate || len(sample) == 0 {
		return mean(sample, ceiling)
	}
	hits := 0
	for _, x := range sample {
		hits += int(x)
	}
	return wilson(hits, len(sample))
}

// ShowingUpTo gives a rare activity the further digits that it needs.
func (m Measure) ShowingUpTo(high float64) Measure {
	if m.budget.species != "" && high > 0 {
		m.Decimals = min(max(int(2-math.Floor(math.Log10(high*m.Scale))), 1), 4)
	}
	return m
}

// Cell is an estimate in words.
type Cell struct{ Value, Interval string }

// Cell writes an estimate in the measure's unit.
func (m Measure) Cell(e Estimate) Cell {
	number := func(x float64) string { return strconv.FormatFloat(x*m.Scale, 'f', m.Decimals, 64) }
	switch {
	case e.N == 0:
		return Cell{Value: "–"}
	case !e.bounded:
		return Cell{number(e.Value) + m.Unit, "(one run)"}
	}
	return Cell{number(e.Value) + m.Unit, "(" + number(e.Low) + "–" + number(e.High) + ")"}
}

func (c Cell) String() string { return strings.TrimSpace(c.Value + " " + c.Interval) }
