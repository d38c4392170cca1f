package tune

import (
	"cmp"
	"math"
	"slices"
)

// influence is how much one varied path matters.
type influence struct {
	dimension int
	share     float64 // of all paths' influence, as a mean over the goals that any path moves
	signs     []int   // by goal: 1 if a greater value raises the figure, -1 if it lowers it, 0 if the runs do not show that
}

// influences compares the paths by how far each would move the figures over its whole range, going by
// the runs in a wide window round the answer. The one that matters most comes first.
func (s *search) influences(answer []float64) []influence {
	const radius, clear = 0.4, 2.5 // standard errors
	w := windowAround(s.placesOf(trial{values: answer}), radius)
	all, moved := make([]influence, len(s.dimensions)), 0.0
	for i := range all {
		all[i] = influence{dimension: i, signs: make([]int, len(s.goals))}
	}
	for j, g := range s.goals {
		m := fit(g, w, s.trials, s.placesOf)
		if m == nil || s.constant(g) {
			continue
		}
		slopes, total := make([]float64, len(all)), 0.0
		for i := range all {
			alone := make([]float64, len(m.plane))
			alone[i+1] = 1
			if slope := m.plane[i+1]; math.Abs(slope) > clear*m.standardError(alone) {
				slopes[i], all[i].signs[j] = math.Abs(slope), cmp.Compare(slope, 0)
				total += slopes[i]
			}
		}
		if total > 0 {
			moved++
			for i := range all {
				all[i].share += slopes[i] / total
			}
		}
	}
	for i := range all {
		all[i].share /= max(moved, 1)
	}
	slices.SortStableFunc(all, func(a, b influence) int { return cmp.Compare(b.share, a.share) })
	return all
}

// constant reports whether all runs gave a goal the same figure.
func (s *search) constant(g target) bool {
	seen := map[float64]bool{}
	for _, t := range s.trials {
		if value, known := g.of(t); known {
			seen[value] = true
		}
	}
	return len(seen) <= 1
}
