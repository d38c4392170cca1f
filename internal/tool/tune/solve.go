package tune

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// aim is the levels that the search goes for. They lie well inside those that meet the goal, by a slack on each side.
type aim struct{ low, high, lowSlack, highSlack float64 }

func (m *model) aimFor() aim {
	top := math.Inf(1)
	if m.bounded {
		top = m.scale
	}
	deviation := func(figure float64) float64 {
		return m.scale * math.Sqrt(m.dispersion*m.variance(min(figure, top)/m.scale))
	}
	low, high := m.band(deviation(m.Low))
	low, high = min(max(low, 0), 0.99*top), min(high, top)
	margin := func(edge float64) float64 {
		return min(2*m.tolerance(edge, deviation(edge)), (high-low)/2)
	}
	a := aim{math.Inf(-1), math.Inf(1), 1, 1}
	if low > 0 {
		a.low = m.levelOf(low + margin(low))
		a.lowSlack = max(a.low-m.levelOf(low), 1e-6)
	}
	if high < top {
		a.high = m.levelOf(high - margin(high))
		a.highSlack = max(m.levelOf(high)-a.high, 1e-6)
	}
	return a
}

// miss is how far a level is from the aim, in slacks: up to 1 either way, the goal is still met.
// rise is how fast that grows with the level.
func (a aim) miss(level float64) (miss, rise float64) {
	switch {
	case level < a.low:
		return (level - a.low) / a.lowSlack, 1 / a.lowSlack
	case level > a.high:
		return (level - a.high) / a.highSlack, 1 / a.highSlack
	}
	return 0, 0
}

// room is how far a level is from failing the goal.
func (a aim) room(level float64) float64 {
	return min(level-a.low+a.lowSlack, a.high+a.highSlack-level)
}

// models has one model for each target, all of one window.
type models []*model

// miss is the worst of the models' misses.
func (ms models) miss(places []float64) (worst float64) {
	for _, m := range ms {
		miss, _ := m.aim.miss(m.level(places))
		worst = max(worst, math.Abs(miss))
	}
	return worst
}

// sure reports whether the places are worth confirming: more runs would hardly change the verdict.
func (ms models) sure(places []float64) bool {
	const plenty = 1.5 * confirmingSeeds
	return !slices.ContainsFunc(ms, func(m *model) bool {
		return m.holds == nil && m.runs < plenty && m.standardError(m.terms(places)) > 0.7*m.aim.room(m.level(places))
	})
}

// solve returns the places within a box that meet the aims best, and of those the nearest to an anchor.
func (ms models) solve(w window, anchor []float64, b box) []float64 {
	b, anchor = b.clone(), b.clip(anchor)
	// A place that leaves the box is held at its side, and the others are found again.
	for {
		places := ms.solveFreely(w, anchor, b)
		worst, excess := -1, 1e-9
		for i, inside := range b.clip(places) {
			if over := math.Abs(inside-places[i]) / w.radius[i]; over > excess {
				worst, excess = i, over
			}
		}
		if worst < 0 {
			return b.clip(places)
		}
		b.pin(worst, b.clip(places)[worst])
	}
}

// solveFreely keeps to the box only where that has no width.
func (ms models) solveFreely(w window, anchor []float64, b box) []float64 {
	const pull = 0.02 // towards the anchor, in squared slacks for a squared radius
	n, start := len(anchor), b.clip(anchor)
	placesAt := func(steps []float64) []float64 {
		places := floats.MulTo(make([]float64, n), steps, w.radius)
		floats.Add(places, start)
		return places
	}
	slopes := make([][]float64, len(ms))
	for j, m := range ms {
		slopes[j] = slices.Clone(m.plane[1:])
		for i := range n {
			if b.pinned(i) {
				slopes[j][i] = 0
			}
		}
	}
	each := func(steps []float64, visit func(slopes []float64, miss, rise float64)) {
		for j, m := range ms {
			miss, rise := m.aim.miss(m.level(start) + floats.Dot(slopes[j], steps))
			visit(slopes[j], miss, rise)
		}
	}
	return placesAt(minimise(optimize.Problem{
		Func: func(steps []float64) float64 {
			sum := pull * floats.Dot(steps, steps)
			each(steps, func(_ []float64, miss, _ float64) { sum += miss * miss })
			return sum / 2
		},
		Grad: func(grad, steps []float64) {
			floats.ScaleTo(grad, pull, steps)
			each(steps, func(slopes []float64, miss, rise float64) { floats.AddScaled(grad, miss*rise, slopes) })
		},
		Hess: func(hess *mat.SymDense, steps []float64) {
			setDiagonal(hess, slices.Repeat([]float64{pull}, n))
			each(steps, func(slopes []float64, _, rise float64) { hess.SymRankOne(hess, rise*rise, mat.NewVecDense(n, slopes)) })
		},
	}, make([]float64, n)))
}

// influence is how much the goals' figures change along a dimension, in slacks.
func (ms models) influence(i int) (sum float64) {
	for _, m := range ms {
		sum += math.Abs(m.plane[i+1]) / m.radius[i] / min(m.aim.lowSlack, m.aim.highSlack)
	}
	return sum
}
