package wildlife

import "github.com/instinct/instinct/internal/world/spatial"

// Position is a place, in metres. Z is the height; distances and speeds are
// measured over the ground, in X and Y.
type Position struct{ X, Y, Z float64 }

func (p Position) flat() spatial.Point { return spatial.Point{X: p.X, Y: p.Y} }

func (p Position) distance(q Position) float64 { return p.flat().Distance(q.flat()) }

// plus returns p moved over the ground.
func (p Position) plus(offset spatial.Point) Position {
	return Position{p.X + offset.X, p.Y + offset.Y, p.Z}
}

// toward returns the place stepM from p on the way to goal, or goal if that is
// no farther.
func (p Position) toward(goal Position, stepM float64) Position {
	d := p.distance(goal)
	if d <= stepM {
		return goal
	}
	k := stepM / d
	return Position{p.X + k*(goal.X-p.X), p.Y + k*(goal.Y-p.Y), p.Z + k*(goal.Z-p.Z)}
}
