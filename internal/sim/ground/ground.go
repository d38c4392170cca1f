// Package ground is the flat stage that agents walk on: its bounds, its obstacles, what can be seen
// from where, and the way round.
package ground

import (
	"math"
	"sync"

	"github.com/instinct/instinct/internal/world/spatial"
)

// clearanceM is how far paths keep from obstacles.
const clearanceM = 0.02

// Ground is a rectangle centred on the origin. It is safe for concurrent use.
type Ground struct {
	half      spatial.Point
	obstacles []Obstacle
	cells     cells
	corners   []corner
	searches  sync.Pool

	fenced sync.Once
	fences [][]fence // by the row of cells; nil if nothing is enclosed
}

// New returns a ground of the given size.
func New(widthM, heightM float64, obstacles ...Obstacle) *Ground {
	g := &Ground{half: spatial.Point{X: widthM / 2, Y: heightM / 2}, obstacles: obstacles, cells: newCells(obstacles)}
	g.findCorners()
	g.searches.New = func() any { return &search{cameFrom: make([]int32, len(g.corners))} }
	return g
}

// Size returns the width and height.
func (g *Ground) Size() (widthM, heightM float64) { return 2 * g.half.X, 2 * g.half.Y }

// Clamp returns the nearest place within the bounds.
func (g *Ground) Clamp(p spatial.Point) spatial.Point {
	return spatial.Point{X: max(-g.half.X, min(g.half.X, p.X)), Y: max(-g.half.Y, min(g.half.Y, p.Y))}
}

// Contains reports whether a place is within the bounds.
func (g *Ground) Contains(p spatial.Point) bool {
	return math.Abs(p.X) <= g.half.X && math.Abs(p.Y) <= g.half.Y
}

// Free reports whether a place is within the bounds and in no obstacle.
func (g *Ground) Free(p spatial.Point) bool { return g.Contains(p) && g.obstacleAt(p) == nil }

// Sees reports whether the straight line between two places touches no obstacle.
func (g *Ground) Sees(from, to spatial.Point) bool {
	middle, arm := from.Add(to).Scale(0.5), to.Sub(from).Scale(0.5)
	if g.cells.side == 1 {
		return g.isClear(g.cells.lists[0], middle, arm)
	}
	return g.cells.along(from, to, func(near []int32) bool { return g.isClear(near, middle, arm) })
}

// isClear reports whether none of some obstacles touches the segment from middle-arm to middle+arm.
func (g *Ground) isClear(near []int32, middle, arm spatial.Point) bool {
	half := spatial.Point{X: math.Abs(arm.X), Y: math.Abs(arm.Y)}
	for _, i := range near {
		if o := &g.obstacles[i]; !o.isApartFrom(middle, half) && o.blocks(middle, arm) {
			return false
		}
	}
	return true
}

// NearestFree returns p if it is free, and else the nearest free place: exactly for one obstacle,
// and the best of 32 directions where several overlap. If obstacles cover everything, the result is
// not free.
func (g *Ground) NearestFree(p spatial.Point) spatial.Point {
	if !g.Contains(p) {
		p = g.Clamp(p)
	}
	inside := g.obstacleAt(p)
	if inside == nil {
		return p
	}
	firstRadians := 0.0
	if inside.round {
		firstRadians = math.Atan2(p.Y-inside.centre.Y, p.X-inside.centre.X)
	}
	const directions = 32
	best, bestM := p, math.Inf(1)
	consider := func(q spatial.Point) {
		if distanceM := p.Distance(q); distanceM < bestM && g.Free(q) {
			best, bestM = q, distanceM
		}
	}
	for i := range directions {
		consider(g.leave(p, spatial.Polar(1, firstRadians+2*math.Pi*float64(i)/directions)))
	}
	for i := range g.corners {
		consider(g.corners[i].at)
	}
	return best
}

// leave returns the first place outside all obstacles along a unit direction.
func (g *Ground) leave(p, direction spatial.Point) spatial.Point {
	for range g.obstacles { // each is convex, so a ray leaves it once
		inside := g.obstacleAt(p)
		if inside == nil {
			break
		}
		p = p.Add(direction.Scale(inside.exit(p, direction) + clearanceM))
	}
	return p
}

func (g *Ground) obstacleAt(p spatial.Point) *Obstacle {
	for _, i := range g.cells.at(p) {
		if g.obstacles[i].contains(p) {
			return &g.obstacles[i]
		}
	}
	return nil
}
