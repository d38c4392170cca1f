package spatial

import (
	"math"
	"slices"
)

const (
	itemsPerCell = 2  // on average over a layer's bounding box
	crowded      = 48 // a cell with more items than this gets a finer layer of its own
	maxDepth     = 12
	fewItems     = 8 // this many are quicker to scan than to divide
	leastCellM   = 1e-9
)

// Grid indexes points by place. Fill it with Reset, Add and Build; it may then be queried from any
// number of goroutines until the next Reset. The zero value is an empty grid.
//
// Cells are sized from the items, and a crowded cell is divided again, so clusters and far outliers
// cost no more than an even spread. Items lie in one array, row by row.
type Grid struct {
	items  []item
	layers []layer
	starts []int32 // for each cell, its first item; each layer has one more entry, for its end
	finer  []int32 // beside starts, as far as the last divided cell: the layer that divides it, or 0
	gaps   bool    // items may have slots that Put left empty

	// These stand in for items in a packed grid.
	ids     []int32
	pointOf func(id int32) Point
}

type item struct {
	at Point
	id int32
	to int32 // its cell and then its index, while it is being sorted; this would be padding otherwise
}

// layer is a regular grid over the bounding box of a run of items.
type layer struct {
	low, high  Point
	cellM      float64
	perM       float64 // 1 / cellM, or 0 for a single cell
	slackM     float64 // covers rounding when a row's edge is worked out
	cols, rows int
	first      int // its first cell in starts
}

// Reset empties the grid and keeps its memory.
func (g *Grid) Reset() {
	g.items, g.layers, g.ids, g.pointOf = g.items[:0], g.layers[:0], g.ids[:0], nil
}

// Add puts an item in the grid, to be found after Build. One at no finite place is never found.
func (g *Grid) Add(id int32, at Point) {
	if at.finite() {
		g.items = append(g.items, item{at: at, id: id})
	}
}

// Grow makes room for n more items.
func (g *Grid) Grow(n int) { g.items = slices.Grow(g.items, n) }

// Resize empties the grid and gives it n slots, each of which must be filled with Put before Build.
func (g *Grid) Resize(n int) {
	g.Reset()
	g.items, g.gaps = slices.Grow(g.items, n)[:n], true
}

// Put fills slot i with the item whose id is i, or leaves a gap. Several goroutines may fill
// different slots at once.
func (g *Grid) Put(i int, at Point, present bool) {
	g.items[i] = item{at: at, id: int32(i)}
	if !present || !at.finite() {
		g.items[i].id = -1
	}
}

func (p Point) finite() bool { return p.X-p.X == 0 && p.Y-p.Y == 0 }

// Len returns the number of items.
func (g *Grid) Len() int { return len(g.items) + len(g.ids) }

// Build makes the added items ready for queries, in time about proportional to their number.
func (g *Grid) Build() {
	if g.gaps {
		g.items, g.gaps = slices.DeleteFunc(g.items, func(it item) bool { return it.id < 0 }), false
	}
	g.layers, g.starts, g.finer = g.layers[:0], g.starts[:0], g.finer[:0]
	if len(g.items) > 0 {
		g.divide(0, len(g.items), 0)
	}
}

// Pack makes g answer as a built grid does, in a sixth of the memory: it keeps only the ids, and
// asks pointOf for their places. That is slower, and suits many items that never move.
func (g *Grid) Pack(built *Grid, pointOf func(id int32) Point) {
	g.Reset()
	g.layers, g.starts = append(g.layers, built.layers...), append(g.starts[:0], built.starts...)
	g.finer, g.ids, g.pointOf = append(g.finer[:0], built.finer...), slices.Grow(g.ids, len(built.items)), pointOf
	for _, it := range built.items {
		g.ids = append(g.ids, it.id)
	}
}

// x is that of the item at an index.
func (g *Grid) x(i int32) float64 {
	if g.pointOf != nil {
		return g.pointOf(g.ids[i]).X
	}
	return g.items[i].at.X
}

// divide lays a layer over items[from:to] and returns its index.
func (g *Grid) divide(from, to, depth int) int32 {
	l := layerOver(g.items[from:to])
	l.first = len(g.starts)
	cells := l.cols * l.rows
	g.starts = extend(g.starts, cells+1)
	index := int32(len(g.layers))
	g.layers = append(g.layers, l)
	if cells == 1 {
		g.starts[l.first], g.starts[l.first+1] = int32(from), int32(to)
		return index
	}
	g.sortIntoCells(&l, from, to)
	if depth == maxDepth {
		return index
	}
	for cell := l.first; cell < l.first+cells; cell++ {
		if lo, hi := int(g.starts[cell]), int(g.starts[cell+1]); hi-lo > crowded {
			finer := g.divide(lo, hi, depth+1)
			g.finer = extend(g.finer, max(cell+1-len(g.finer), 0))
			g.finer[cell] = finer
		}
	}
	return index
}

// sortIntoCells is a stable counting sort, done in place.
func (g *Grid) sortIntoCells(l *layer, from, to int) {
	starts := g.starts[l.first:]
	items := g.items[from:to]
	for i := range items {
		items[i].to = int32(l.cell(items[i].at))
		starts[items[i].to]++
	}
	end := int32(from)
	for cell, count := range starts {
		end += count
		starts[cell] = end
	}
	for i := len(items) - 1; i >= 0; i-- {
		cell := items[i].to
		starts[cell]--
		items[i].to = starts[cell] - int32(from)
	}
	// Each swap puts one item where it belongs. Sweeping, rather than following each displaced item
	// in turn, lets the processor wait for many swaps at once.
	for moved := true; moved; {
		moved = false
		for i := range items {
			if j := int(items[i].to); j != i {
				items[i], items[j], moved = items[j], items[i], true
			}
		}
	}
}

// extend appends n zeros.
func extend(s []int32, n int) []int32 {
	s = slices.Grow(s, n)[:len(s)+n]
	clear(s[len(s)-n:])
	return s
}

func layerOver(items []item) layer {
	low, high := items[0].at, items[0].at
	for i := range items {
		at := items[i].at
		low = Point{lesser(low.X, at.X), lesser(low.Y, at.Y)}
		high = Point{greater(high.X, at.X), greater(high.Y, at.Y)}
	}
	l := layer{low: low, high: high, cols: 1, rows: 1}
	if len(items) <= fewItems {
		return l
	}
	size := l.high.Sub(l.low)
	cells := float64(len(items)) / itemsPerCell
	// The second term bounds the number of cells when the items lie along a line.
	cellM := max(math.Sqrt(size.X*size.Y/cells), max(size.X, size.Y)/cells)
	if cellM > leastCellM && !math.IsInf(cellM, 0) {
		l.cellM, l.perM = cellM, 1/cellM
		l.cols, l.rows = int(size.X*l.perM)+1, int(size.Y*l.perM)+1
		l.slackM = (math.Abs(l.low.Y) + math.Abs(l.high.Y)) * 1e-12
	}
	return l
}

// lesser and greater are for finite numbers. They are quicker than min and max, which see to NaN.
func lesser(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

func greater(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

func (l *layer) cell(at Point) int { return l.row(at.Y)*l.cols + l.col(at.X) }
func (l *layer) col(x float64) int { return clampIndex((x-l.low.X)*l.perM, l.cols) }
func (l *layer) row(y float64) int { return clampIndex((y-l.low.Y)*l.perM, l.rows) }

func clampIndex(v float64, n int) int {
	if v >= float64(n) {
		return n - 1
	}
	if v > 0 {
		return int(v)
	}
	return 0
}
