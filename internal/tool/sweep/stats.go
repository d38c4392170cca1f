package sweep

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// z95 is how many standard deviations either way hold 95 % of a normal distribution.
const z95 = 1.959963984540054

// Estimate is a figure from n runs, with its 95 % confidence interval.
type Estimate struct {
	N                int
	Value, Low, High float64
	bounded          bool // a mean of one run has no interval
}

// wilson estimates a rate by Wilson's score interval, which stays sound at none and at all.
func wilson(hits, n int) Estimate {
	runs := float64(n)
	rate, spread := float64(hits)/runs, z95*z95/runs
	centre := (rate + spread/2) / (1 + spread)
	half := z95 * math.Sqrt(rate*(1-rate)/runs+spread/(4*runs)) / (1 + spread)
	return Estimate{n, rate, max(centre-half, 0), min(centre+half, 1), true}
}

// mean estimates by Student's t, for figures that lie between 0 and ceiling.
func mean(sample []float64, ceiling float64) Estimate {
	e := Estimate{N: len(sample), bounded: len(sample) > 1}
	squares := 0.0
	for i, x := range sample { // Welford's way, which is exact when all are the same
		before := x - e.Value
		e.Value += before / float64(i+1)
		squares += before * (x - e.Value)
	}
	half := 0.0
	if e.bounded {
		half = t95(e.N-1) * math.Sqrt(squares/float64(e.N-1)/float64(e.N))
	}
	e.Low, e.High = max(e.Value-half, 0), min(e.Value+half, ceiling)
	return e
}

// t95 is z95 for Student's t.
func t95(degrees int) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: float64(degrees)}.Quantile(0.975)
}

// crossing is a place where a rate passes one half.
type crossing struct {
	at float64
	// from and to are the nearest values whose intervals leave out one half; NaN if there is none.
	from, to float64
	// timedOut says that it would not be there if the runs that ran out of time had been won.
	timedOut bool
	// won is the neighbour at which most runs were won, and lost the nearest value on the other side at which
	// half were lost, or NaN. However the undecided runs would end, the even chance lies between them.
	won, lost float64
}

// crossings interpolates between neighbours. xs rise.
func crossings(xs []float64, rates []Estimate, losses []float64) (found []crossing) {
	clearFrom := func(i, step int) float64 {
		above := rates[i].Value > 0.5
		for ; i >= 0 && i < len(xs); i += step {
			if above && rates[i].Low > 0.5 || !above && rates[i].High < 0.5 {
				return xs[i]
			}
		}
		return math.NaN()
	}
	lostFrom := func(i, step int) float64 {
		for ; i >= 0 && i < len(xs) && rates[i].Value <= 0.5; i += step {
			if losses[i] >= 0.5 {
				return xs[i]
			}
		}
		return math.NaN()
	}
	before := -1 // the latest that was not exactly one half
	for i, rate := range rates {
		if rate.Value == 0.5 {
			continue
		}
		if before >= 0 && (rate.Value > 0.5) != (rates[before].Value > 0.5) {
			at := (xs[before+1] + xs[i-1]) / 2
			if old := rates[before].Value; before == i-1 {
				at = xs[before] + (xs[i]-xs[before])*(0.5-old)/(rate.Value-old)
			}
			winning, losing, step := before, i, 1
			if rate.Value > 0.5 {
				winning, losing, step = i, before, -1
			}
			found = append(found, crossing{
				at: at, from: clearFrom(before, -1), to: clearFrom(i, 1),
				timedOut: losses[losing] < 0.5, won: xs[winning], lost: lostFrom(losing, step),
			})
		}
		before = i
	}
	return found
}
