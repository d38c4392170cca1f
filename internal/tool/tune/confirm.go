package tune

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/instinct/instinct/internal/tool/sweep"
)

// How many seeds a confirmation plays for each party.
const (
	firstSeeds      = 10 // before it may give up
	leastSeeds      = 20 // before it may stop because the goals are met, if the budget allows
	confirmingSeeds = 200
)

// seedsKeptBack is where the seeds of confirmations begin. No budget lets the search get there.
const seedsKeptBack = 10 * maxBudget

// check is what some runs with the same values say of the goals.
type check struct {
	values   []float64
	trials   []trial
	seeds    int
	verdicts []verdict // by goal
	met      bool
	miss     float64 // 0 if all figures are where they should be
}

type verdict struct {
	sweep.Estimate
	low, high float64 // the figures that meet the goal
	met       bool
}

// confirm plays values on seeds that nothing else has used: at first so many, and then more until the
// intervals settle the matter or the seeds run out.
func (s *search) confirm(values []float64, seeds int) check {
	start := len(s.trials)
	var c check
	for ; ; seeds = min(2*seeds, confirmingSeeds) {
		var trials []trial
		for range min(seeds-c.seeds, s.left()) {
			s.confirmed++
			for party := range s.parties {
				trials = append(trials, trial{values: values, party: party, seed: seedsKeptBack + s.confirmed, confirming: true})
			}
		}
		s.add(trials)
		c = s.judge(s.trials[start:])
		c.values, c.met = values, c.met && c.seeds >= firstSeeds
		if c.seeds == confirmingSeeds || s.left() == 0 || c.refuted() || c.seeds >= leastSeeds && c.proven() {
			s.checks = append(s.checks, c)
			return c
		}
	}
}

// refuted reports whether some interval lies wholly outside its goal.
func (c check) refuted() bool {
	return slices.ContainsFunc(c.verdicts, func(v verdict) bool {
		return v.N == 0 && c.seeds >= leastSeeds || v.N > 1 && (v.High < v.low || v.Low > v.high)
	})
}

// proven reports whether every interval lies wholly inside its goal.
func (c check) proven() bool {
	return !slices.ContainsFunc(c.verdicts, func(v verdict) bool { return v.N < firstSeeds || v.Low < v.low || v.High > v.high })
}

func (s *search) judge(trials []trial) check {
	c := check{trials: trials, seeds: len(trials) / s.parties, met: true}
	for _, g := range s.goals {
		v := g.judge(trials)
		c.verdicts, c.met = append(c.verdicts, v), c.met && v.met
		nearest := min(max(v.Value, v.low), v.high)
		switch {
		case v.N == 0:
			c.miss += 2
		case g.measure.Rate:
			c.miss += math.Abs(v.Value - nearest)
		case !v.met:
			c.miss += 2 * math.Abs(v.Value-nearest) / (v.Value + nearest)
		}
	}
	return c
}

func (g target) judge(trials []trial) verdict {
	var sample []float64
	for _, t := range trials {
		if value, known := g.of(t); known {
			sample = append(sample, value)
		}
	}
	v, deviation := verdict{Estimate: g.measure.Estimate(sample, g.ceiling(trials))}, 0.0
	if len(sample) > 1 {
		deviation = stat.StdDev(sample, nil)
	}
	v.low, v.high = g.band(deviation)
	v.met = v.N > 0 && v.Value >= v.low-1e-12 && v.Value <= v.high+1e-12
	return v
}
