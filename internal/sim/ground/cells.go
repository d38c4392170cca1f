package ground

import (
	"math"

	"github.com/instinct/instinct/internal/world/spatial"
)

// fewObstacles are quicker to test one by one than to look up.
const fewObstacles = 16

// cells is a square grid that lists the obstacles in each cell, in their order. The outer cells
// reach to infinity.
type cells struct {
	side      int
	low, size spatial.Point // the grid's corner, and the size of a cell
	lists     [][]int32
}

func newCells(obstacles []Obstacle) cells {
	c := cells{side: 1, size: spatial.Point{X: 1, Y: 1}}
	if len(obstacles) > fewObstacles {
		low, high := obstacles[0].centre, obstacles[0].centre
		for _, o := range obstacles {
			low = spatial.Point{X: min(low.X, o.centre.X), Y: min(low.Y, o.centre.Y)}
			high = spatial.Point{X: max(high.X, o.centre.X), Y: max(high.Y, o.centre.Y)}
		}
		c.side, c.low = int(math.Sqrt(float64(len(obstacles)))), low
		c.size = high.Sub(low).Add(c.size).Scale(1 / float64(c.side))
	}
	c.lists = make([][]int32, c.side*c.side)
	for i := range obstacles {
		c.around(&obstacles[i], func(cell int) { c.lists[cell] = append(c.lists[cell], int32(i)) })
	}
	return c
}

// around visits the cells that come within narrowestGapM of an obstacle's bounding box.
func (c *cells) around(o *Obstacle, visit func(cell int)) {
	reach := o.half.Add(spatial.Point{X: narrowestGapM, Y: narrowestGapM})
	low, high := o.centre.Sub(reach), o.centre.Add(reach)
	for row := c.row(low.Y); row <= c.row(high.Y); row++ {
		for col := c.col(low.X); col <= c.col(high.X); col++ {
			visit(row*c.side + col)
		}
	}
}

func (c *cells) col(x float64) int { return c.clamp((x - c.low.X) / c.size.X) }
func (c *cells) row(y float64) int { return c.clamp((y - c.low.Y) / c.size.Y) }

func (c *cells) clamp(index float64) int {
	if index > 0 {
		return int(min(index, float64(c.side-1)))
	}
	return 0
}

func (c *cells) at(p spatial.Point) []int32 {
	if c.side == 1 {
		return c.lists[0]
	}
	return c.lists[c.row(p.Y)*c.side+c.col(p.X)]
}

// along reports whether passes holds for the list of every cell that a line crosses. Rounding does no
// harm, since an obstacle is also listed in the cells that it all but touches.
func (c *cells) along(from, to spatial.Point, passes func([]int32) bool) bool {
	if from.Y > to.Y {
		from, to = to, from
	}
	enterX, lastRow := from.X, c.row(to.Y)
	for row := c.row(from.Y); row <= lastRow; row++ {
		leaveX := to.X
		if row < lastRow {
			topY := c.low.Y + float64(row+1)*c.size.Y
			leaveX = from.X + (to.X-from.X)*(topY-from.Y)/(to.Y-from.Y)
		}
		for col, last := c.col(min(enterX, leaveX)), c.col(max(enterX, leaveX)); col <= last; col++ {
			if !passes(c.lists[row*c.side+col]) {
				return false
			}
		}
		enterX = leaveX
	}
	return true
}
