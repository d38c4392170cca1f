package tune

import (
	"math"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// trial is one run.
type trial struct {
	values     []float64 // by dimension
	party      int
	seed       int64
	confirming bool

	played bool // false if its values together are an error
	result sim.Result
}

// target is a goal, with the way to read its figure from a run.
type target struct {
	Goal
	measure sweep.Measure
	party   int
	// holds, if set, makes it a condition that the search keeps to on its own, and that nobody is told of.
	holds func(trial) bool
}

// conditions keep the search where runs open, and where the goals' figures have values.
func conditions(goals []target) []target {
	mostly := func(share float64, party int, holds func(trial) bool) target {
		return target{Goal{Low: share, High: 1}, sweep.WinRate, party, holds}
	}
	all, hasRate := []target{mostly(0.7, 0, func(t trial) bool { return t.played })}, map[int]bool{}
	for _, g := range goals {
		hasRate[g.party] = hasRate[g.party] || g.measure.Rate
	}
	for _, g := range goals {
		if g.measure.Optional && !hasRate[g.party] {
			all = append(all, mostly(0.2, g.party, func(t trial) bool {
				_, known := g.of(t)
				return known
			}))
		}
	}
	return all
}

func (g target) of(t trial) (value float64, known bool) {
	switch {
	case t.party != g.party:
		return 0, false
	case g.holds == nil:
		value, known = g.measure.Of(t.result)
		return value, known && t.played
	case g.holds(t):
		return 1, true
	}
	return 0, true
}

// ceiling is the most that the figure can be.
func (g target) ceiling(trials []trial) float64 {
	most := 0.0
	for _, t := range trials {
		if t.played && t.party == g.party {
			most = max(most, g.measure.Ceiling(t.result.Metrics))
		}
	}
	if most == 0 {
		return g.measure.Ceiling(nil)
	}
	return most
}

// tolerance is how near to a value a figure can be shown to be: half the interval of a full confirmation,
// for runs that scatter with that standard deviation. It is at least 2 % of the value, or 2 points of a rate.
func (g target) tolerance(value, deviation float64) float64 {
	least := 0.02 * value
	switch {
	case g.measure.Rate:
		least, deviation = 0.02, math.Sqrt(value*(1-value))
	case value == 0:
		least = 0.02 / g.measure.Scale
	}
	return max(least, 1.96*deviation/math.Sqrt(confirmingSeeds))
}

// band is the figures that meet the goal.
func (g target) band(deviation float64) (low, high float64) {
	if !g.isValue() {
		return g.Low, g.High
	}
	tolerance := g.tolerance(g.Low, deviation)
	return g.Low - tolerance, g.High + tolerance
}
