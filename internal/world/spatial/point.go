// Package spatial holds plane geometry and an index that finds what is near a place.
package spatial

import "math"

// Point is a place on the ground, or the offset between two, in metres.
type Point struct{ X, Y float64 }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p times k.
func (p Point) Scale(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive when q points to the left of p, and negative to the right.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Distance returns the distance between p and q.
func (p Point) Distance(q Point) float64 { return p.Sub(q).Length() }

// Toward returns the place stepM from p on the way to goal, or exactly goal if that is no farther.
func (p Point) Toward(goal Point, stepM float64) Point {
	distanceM := p.Distance(goal)
	if distanceM <= stepM {
		return goal
	}
	return p.Add(goal.Sub(p).Scale(stepM / distanceM))
}

// Polar returns the offset of the given length, at an angle counted from +X toward +Y.
func Polar(lengthM, radians float64) Point {
	sin, cos := math.Sincos(radians)
	return Point{lengthM * cos, lengthM * sin}
}

// DistanceToSegment returns the distance from p to the nearest place on the line from a to b.
func (p Point) DistanceToSegment(a, b Point) float64 {
	line, offset := b.Sub(a), p.Sub(a)
	if squared := line.Dot(line); squared > 0 {
		offset = offset.Sub(line.Scale(max(0, min(1, offset.Dot(line)/squared))))
	}
	return offset.Length()
}
