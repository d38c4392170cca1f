package combat

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

// Position is a place, in metres. Z is the height, and counts in every range.
type Position struct{ X, Y, Z float64 }

// Distance is the length of the straight line from p to q, to the micrometre:
// one who has walked to just 12 m from a target is at 12 m, and not a rounding
// error to either side.
func (p Position) Distance(q Position) float64 { return math.RoundToEven(p.exactly(q)*1e6) / 1e6 }

func (p Position) exactly(q Position) float64 {
	x, y, z := p.X-q.X, p.Y-q.Y, p.Z-q.Z
	return math.Sqrt(x*x + y*y + z*z)
}

func (p Position) flat() spatial.Point { return spatial.Point{X: p.X, Y: p.Y} }

// plus returns p moved over the ground.
func (p Position) plus(offset spatial.Point) Position {
	return Position{p.X + offset.X, p.Y + offset.Y, p.Z}
}

// directionDeg is the way from p to q over the ground, anticlockwise from +x. It is 0 if they coincide.
func (p Position) directionDeg(q Position) float64 {
	return math.Atan2(q.Y-p.Y, q.X-p.X) * 180 / math.Pi
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }
