package sweep

import (
	"math"
	"slices"
)

// spacing says where some rising values stand along an axis.
type spacing struct {
	xs, places []float64 // places run from 0 to 1
	note       string    // for the caption, unless it is to scale
}

// spaceOut keeps the values to scale unless that crowds them. It then tries a log scale, and last even steps.
func spaceOut(xs []float64) spacing {
	const roomyGap = 0.12 // of the axis: enough for a label
	even := 1 / float64(len(xs)-1)
	by := func(note string, position func(i int) float64) (s spacing, roomy bool) {
		s, roomy = spacing{xs: xs, note: note}, true
		for i := range xs {
			s.places = append(s.places, (position(i)-position(0))/(position(len(xs)-1)-position(0)))
			roomy = roomy && (i == 0 || s.places[i]-s.places[i-1] >= min(roomyGap, 0.7*even))
		}
		return s, roomy
	}
	if s, roomy := by("", func(i int) float64 { return xs[i] }); roomy {
		return s
	}
	if s, roomy := by(" (log scale)", func(i int) float64 { return math.Log(xs[i]) }); roomy && xs[0] > 0 {
		return s
	}
	s, _ := by(" (not to scale)", func(i int) float64 { return float64(i) })
	return s
}

// place puts x on an axis that has a little room at each end. Between two values it goes in proportion,
// so that a crossing lies on the straight line that is drawn there.
func (s spacing) place(x float64) float64 {
	i, _ := slices.BinarySearch(s.xs, x)
	i = min(max(i, 1), len(s.xs)-1)
	share := (x - s.xs[i-1]) / (s.xs[i] - s.xs[i-1])
	return 0.05 + 0.9*(s.places[i-1]+share*(s.places[i]-s.places[i-1]))
}
