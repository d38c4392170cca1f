package sweep

import (
	"math"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/sim"
)

// figure is a measure, estimated for every variant.
type figure struct {
	Measure
	byVariant []Estimate
}

// winRate is the place of the win rate among the figures of a world with outcomes.
const winRate = 0

// headlines returns the win rate, and the mean of each metric that has a title.
func (res *Results) headlines() []figure {
	var figures []figure
	if res.kept.Outcomes {
		figures = append(figures, res.figure(WinRate, func(r row) (float64, bool) { return WinRate.Of(sim.Result{Outcome: r.outcome}) }))
	}
	for i, metric := range res.kept.Metrics {
		if metric.Title == "" {
			continue
		}
		f := res.figure(MetricMeasure(metric), func(r row) (float64, bool) { return r.metric(i) })
		if f.empty() {
			f.Note = metric.NoValues
		}
		figures = append(figures, f)
	}
	return figures
}

// budgetFigures returns the mean share of time for each activity of each species.
func (res *Results) budgetFigures() []figure {
	var figures []figure
	for _, b := range res.budgets {
		f := res.figure(BudgetMeasure(b.species, b.activity), func(r row) (float64, bool) { return r.share(b) })
		f.Measure = f.ShowingUpTo(f.peak())
		figures = append(figures, f)
	}
	return figures
}

func (res *Results) outcomes(variant int, outcome string) (n int) {
	for _, r := range res.rowsOf(variant) {
		if r.outcome == outcome {
			n++
		}
	}
	return n
}

func (res *Results) figure(m Measure, of func(row) (float64, bool)) figure {
	f := figure{Measure: m}
	for variant := range res.Axes.size() {
		var sample []float64
		for _, r := range res.rowsOf(variant) {
			if x, known := of(r); known {
				sample = append(sample, x)
			}
		}
		f.byVariant = append(f.byVariant, m.Estimate(sample, m.Ceiling(res.highest[variant])))
	}
	return f
}

// extremes returns the variants with the least and the greatest value, or -1 if none has one.
func (f figure) extremes() (least, greatest int) {
	least, greatest = -1, -1
	for variant, e := range f.byVariant {
		if e.N > 0 && (least < 0 || e.Value < f.byVariant[least].Value) {
			least = variant
		}
		if e.N > 0 && (greatest < 0 || e.Value > f.byVariant[greatest].Value) {
			greatest = variant
		}
	}
	return least, greatest
}

// empty reports whether no variant has a value.
func (f figure) empty() bool {
	return !slices.ContainsFunc(f.byVariant, func(e Estimate) bool { return e.N > 0 })
}

// span is the least and the greatest of the variants' values, or 0 and 0.
func (f figure) span() (low, high float64) {
	if f.empty() {
		return 0, 0
	}
	least, greatest := f.extremes()
	return f.byVariant[least].Value, f.byVariant[greatest].Value
}

func (f figure) peak() float64 {
	_, high := f.span()
	return high
}

// moved reports whether two variants differ by enough to matter, and by more than chance explains.
func (f figure) moved() bool {
	const leastShare, leastUnits = 0.05, 0.1 // of the greater value; of the figure's unit
	highestLow, lowestHigh := math.Inf(-1), math.Inf(1)
	for _, e := range f.byVariant {
		if e.N > 0 {
			highestLow, lowestHigh = max(highestLow, e.Low), min(lowestHigh, e.High)
		}
	}
	low, high := f.span()
	return highestLow > lowestHigh && high-low >= max(leastShare*high, leastUnits/f.Scale)
}

func (f figure) cell(variant int) Cell { return f.Cell(f.byVariant[variant]) }

func (f figure) along(l line) (estimates []Estimate) {
	for _, variant := range l.variants {
		estimates = append(estimates, f.byVariant[variant])
	}
	return estimates
}

// rounded writes x to the greatest power of ten that is no more than precision.
func rounded(x, precision float64) string {
	power := math.Floor(math.Log10(precision) + 1e-9)
	unit := math.Pow(10, power)
	return strconv.FormatFloat(math.Round(x/unit)*unit+0, 'f', max(int(-power), 0), 64) // +0 makes -0 plain
}
