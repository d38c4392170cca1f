package wildlife

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

// Position is a place, in metres. Z is the height; distances and speeds are
// measured over the ground, in X and Y.
//
// A position with a coordinate that is NaN or infinite is no place. Nothing moves
// to it, no resource is added at it, and an animal or a player that is added at it
// starts at the origin.
type Position struct{ X, Y, Z float64 }

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func (p Position) finite() bool { return isFinite(p.X) && isFinite(p.Y) && isFinite(p.Z) }

func (p Position) orOrigin() Position {
	if p.finite() {
		return p
	}
	return Position{}
}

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
