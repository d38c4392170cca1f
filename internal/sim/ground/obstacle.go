package ground

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

// Obstacle is a circle or an upright box. Its edge is part of it, so two that touch leave no gap.
type Obstacle struct {
	centre spatial.Point
	half   spatial.Point // half the size of its bounding box
	round  bool
}

// Circle returns a round obstacle.
func Circle(centre spatial.Point, radiusM float64) Obstacle {
	return Obstacle{centre, spatial.Point{X: radiusM, Y: radiusM}, true}
}

// Box returns a rectangular obstacle.
func Box(centre spatial.Point, widthM, heightM float64) Obstacle {
	return Obstacle{centre, spatial.Point{X: widthM / 2, Y: heightM / 2}, false}
}

func (o *Obstacle) contains(p spatial.Point) bool {
	p = p.Sub(o.centre)
	if o.round {
		return p.Dot(p) <= o.half.X*o.half.X
	}
	return math.Abs(p.X) <= o.half.X && math.Abs(p.Y) <= o.half.Y
}

// isApartFrom reports whether a box misses the obstacle's bounding box. It is small enough to be inlined.
func (o *Obstacle) isApartFrom(centre, half spatial.Point) bool {
	return math.Abs(o.centre.X-centre.X) > o.half.X+half.X || math.Abs(o.centre.Y-centre.Y) > o.half.Y+half.Y
}

// blocks reports whether the obstacle touches the segment from middle-arm to middle+arm.
func (o *Obstacle) blocks(middle, arm spatial.Point) bool {
	offset := o.centre.Sub(middle)
	armX, armY := math.Abs(arm.X), math.Abs(arm.Y)
	if o.isApartFrom(middle, spatial.Point{X: armX, Y: armY}) {
		return false
	}
	if !o.round {
		return math.Abs(arm.Cross(offset)) <= o.half.X*armY+o.half.Y*armX
	}
	if squared := arm.Dot(arm); squared > 0 {
		offset = offset.Sub(arm.Scale(max(-1, min(1, offset.Dot(arm)/squared))))
	}
	return offset.Dot(offset) <= o.half.X*o.half.X
}

// exit returns how far it is from p, inside the obstacle, to its edge along a unit direction.
func (o *Obstacle) exit(p, direction spatial.Point) float64 {
	p = p.Sub(o.centre)
	if o.round {
		along := p.Dot(direction)
		return math.Sqrt(max(0, along*along+o.half.X*o.half.X-p.Dot(p))) - along
	}
	return min(exitSlab(p.X, direction.X, o.half.X), exitSlab(p.Y, direction.Y, o.half.Y))
}

func exitSlab(at, direction, half float64) float64 {
	if direction == 0 {
		return math.Inf(1)
	}
	return (math.Copysign(half, direction) - at) / direction
}

// outline returns the corners, in order, of a convex polygon just outside the obstacle.
func (o *Obstacle) outline() []spatial.Point {
	x, y := o.half.X+clearanceM, o.half.Y+clearanceM
	if !o.round {
		return []spatial.Point{
			o.centre.Add(spatial.Point{X: x, Y: y}), o.centre.Add(spatial.Point{X: -x, Y: y}),
			o.centre.Add(spatial.Point{X: -x, Y: -y}), o.centre.Add(spatial.Point{X: x, Y: -y}),
		}
	}
	sides := o.sides()
	corners := make([]spatial.Point, int(sides))
	for i := range corners {
		corners[i] = o.centre.Add(spatial.Polar(x/math.Cos(math.Pi/sides), 2*math.Pi*float64(i)/sides))
	}
	return corners
}

// sides counts those of a circle's outline. Larger circles get more, so that their corners do not
// close the gaps between obstacles.
func (o *Obstacle) sides() float64 {
	const bulgeM = 0.2
	radiusM := o.half.X + clearanceM
	return math.Ceil(max(8, min(128, math.Pi/math.Acos(radiusM/(radiusM+bulgeM)))))
}

// berthM is how far the outline stands off. A gap no wider than that is closed.
func (o *Obstacle) berthM() float64 {
	if !o.round {
		return clearanceM
	}
	return min((o.half.X+clearanceM)/math.Cos(math.Pi/o.sides())-o.half.X, narrowestGapM)
}

// nearest returns the place in the obstacle that is closest to p.
func (o *Obstacle) nearest(p spatial.Point) spatial.Point {
	if o.round {
		return o.centre.Toward(p, o.half.X)
	}
	low, high := o.centre.Sub(o.half), o.centre.Add(o.half)
	return spatial.Point{X: max(low.X, min(high.X, p.X)), Y: max(low.Y, min(high.Y, p.Y))}
}

// closest returns the place in each obstacle that is closest to the other; the same, if they overlap.
func closest(a, b *Obstacle) (onA, onB spatial.Point) {
	switch {
	case a.round:
		onB = b.nearest(a.centre)
		return a.nearest(onB), onB
	case b.round:
		onB, onA = closest(b, a)
		return onA, onB
	}
	middle := func(centreA, halfA, centreB, halfB float64) float64 {
		return (max(centreA-halfA, centreB-halfB) + min(centreA+halfA, centreB+halfB)) / 2
	}
	between := spatial.Point{X: middle(a.centre.X, a.half.X, b.centre.X, b.half.X), Y: middle(a.centre.Y, a.half.Y, b.centre.Y, b.half.Y)}
	return a.nearest(between), b.nearest(between)
}
