package tune

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/samplemv"
)

// window is the part of the ranges in which the search trusts a model. Its slices are never changed.
type window struct{ centre, radius []float64 }

func windowAround(centre []float64, radius float64) window {
	return window{centre, slices.Repeat([]float64{radius}, len(centre))}
}

// terms gives 1, and then each place in radii from the centre.
func (w window) terms(places []float64) []float64 {
	terms := append(make([]float64, 0, len(places)+1), 1)
	for i, place := range places {
		terms = append(terms, (place-w.centre[i])/w.radius[i])
	}
	return terms
}

// box reaches so many radii from the centre, within the ranges.
func (w window) box(radii float64) (b box) {
	for i, centre := range w.centre {
		b.low, b.high = append(b.low, max(centre-radii*w.radius[i], 0)), append(b.high, min(centre+radii*w.radius[i], 1))
	}
	return b
}

// box is the least and the greatest place on each dimension.
type box struct{ low, high []float64 }

func (b box) clone() box { return box{slices.Clone(b.low), slices.Clone(b.high)} }

func (b box) pin(i int, place float64) { b.low[i], b.high[i] = place, place }

func (b box) pinned(i int) bool { return b.low[i] == b.high[i] }

func (b box) clip(places []float64) []float64 {
	clipped := make([]float64, len(places))
	for i, place := range places {
		clipped[i] = min(max(place, b.low[i]), b.high[i])
	}
	return clipped
}

// scatter spreads points over the box, so that each part of each dimension gets one.
func (b box) scatter(n int, random rand.Source) (points [][]float64) {
	if n <= 0 {
		return nil
	}
	unit := mat.NewDense(n, len(b.low), nil)
	samplemv.LatinHypercube{Q: distmv.NewUnitUniform(len(b.low), random), Src: random}.Sample(unit)
	for row := range n {
		point := unit.RawRowView(row)
		for i := range point {
			point[i] = b.low[i] + point[i]*(b.high[i]-b.low[i])
		}
		points = append(points, point)
	}
	return points
}
