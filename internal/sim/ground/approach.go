package ground

import "github.com/instinct/instinct/internal/world/spatial"

// Approach is like Walk, but stops stopM short of the goal, as the crow flies. It gives NoPath if the
// goal is walled in, or lies deeper than stopM in an obstacle or off the stage.
func (w *Walker) Approach(g *Ground, from, goal spatial.Point, stopM, stepM float64) (spatial.Point, Progress) {
	// It aims a hair inside stopM, so that rounding never leaves a chaser just out of range.
	const hairM, leastStrideM = 1e-9, 0.05
	if from.Distance(goal) <= stopM {
		return from, Arrived
	}
	free := g.NearestFree(goal)
	if free.Distance(goal) > stopM {
		return from, NoPath
	}
	aimM := max(0, stopM-hairM)
	if free == goal && g.Sees(from, goal) {
		if gapM := from.Distance(goal) - aimM; gapM > stepM+hairM {
			return from.Toward(goal, stepM), Moving
		}
		return goal.Toward(from, aimM), Arrived
	}
	// The way bends, so it is walked in strides too short to pass through the circle round the goal.
	for {
		strideM := min(stepM, max(from.Distance(goal)-aimM, leastStrideM))
		to, progress := w.Walk(g, from, free, strideM)
		if progress == NoPath {
			return from, NoPath
		}
		if to.Distance(goal) <= stopM {
			if edge := entry(from, to, goal, aimM); g.Free(edge) {
				to = edge
			}
			return to, Arrived
		}
		from, stepM = to, stepM-strideM
		if stepM <= 0 {
			return to, Moving
		}
	}
}

// entry returns where the line from outside to inside enters a circle.
func entry(outside, inside, centre spatial.Point, radiusM float64) spatial.Point {
	for range 32 {
		if middle := outside.Add(inside).Scale(0.5); middle.Distance(centre) <= radiusM {
			inside = middle
		} else {
			outside = middle
		}
	}
	return inside
}

// WalkingDistance returns the length of the shortest way between two places, if there is one.
func (g *Ground) WalkingDistance(from, to spatial.Point) (lengthM float64, ok bool) {
	turns, ok := g.Path(nil, from, to)
	for _, turn := range append(turns, to) {
		from, lengthM = turn, lengthM+from.Distance(turn)
	}
	return lengthM, ok
}
