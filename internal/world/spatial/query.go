package spatial

import "math"

// Nearest returns the closest item at most radiusM from a place, among those that accept admits
// (all, if it is nil). Of items equally near, the lowest id wins. The radius may be infinite.
// accept is asked only about items that would be the best so far.
func (g *Grid) Nearest(from Point, radiusM float64, accept func(id int32) bool) (id int32, distanceM float64, ok bool) {
	s := search{grid: g, from: from, limit: radiusM * radiusM, accept: accept}
	if len(g.layers) > 0 && radiusM >= 0 {
		s.layer(&g.layers[0])
	}
	if !s.found {
		return -1, math.Inf(1), false
	}
	return s.best, math.Sqrt(s.limit), true
}

// Within calls visit for each item at most radiusM from a place, until it returns false. The order
// depends only on what was added; near items tend to come first.
func (g *Grid) Within(from Point, radiusM float64, visit func(id int32, at Point) bool) {
	s := search{grid: g, from: from, limit: radiusM * radiusM, visit: visit}
	if len(g.layers) > 0 && radiusM >= 0 {
		s.layer(&g.layers[0])
	}
}

// NoneWithin is true only if no item is within radiusM of a place. It may be false in a crowd, or
// for a packed grid, and is for sparing a search where most find nothing.
func (g *Grid) NoneWithin(from Point, radiusM float64) bool {
	if len(g.layers) == 0 {
		return true
	}
	l, limit := &g.layers[0], radiusM*radiusM
	if g.pointOf != nil {
		return false
	}
	if len(g.items) <= fewItems {
		return allBeyond(g.items, from, limit)
	}
	reachM := radiusM*(1+1e-12) + l.slackM
	left, right := l.first+l.col(from.X-reachM), l.first+l.col(from.X+reachM)+1
	for row, top := l.row(from.Y-reachM), l.row(from.Y+reachM); row <= top; row++ {
		lo, hi := g.starts[left+row*l.cols], g.starts[right+row*l.cols]
		if hi-lo > crowded || !allBeyond(g.items[lo:hi], from, limit) {
			return false
		}
	}
	return true
}

func allBeyond(items []item, from Point, squaredM float64) bool {
	for i := range items {
		if offset := items[i].at.Sub(from); offset.Dot(offset) <= squaredM {
			return false
		}
	}
	return true
}

// search works outward from a place, row by row, inside a circle that Nearest shrinks as it goes.
type search struct {
	grid   *Grid
	from   Point
	limit  float64 // the circle's radius, squared; negative once visit has had enough
	accept func(int32) bool
	visit  func(int32, Point) bool
	best   int32
	found  bool
}

func (s *search) layer(l *layer) {
	dx, dy := gap(s.from.X, l.low.X, l.high.X), gap(s.from.Y, l.low.Y, l.high.Y)
	if dx*dx+dy*dy > s.limit {
		return
	}
	if l.cols*l.rows == 1 {
		s.scan(s.grid.starts[l.first], s.grid.starts[l.first+1])
		return
	}
	home := l.row(s.from.Y)
	s.row(l, home)
	for step, up, down := 1, true, true; up || down; step++ {
		up = up && home+step < l.rows && s.row(l, home+step)
		down = down && home-step >= 0 && s.row(l, home-step)
	}
}

// row searches one row, and reports whether the circle reaches it.
func (s *search) row(l *layer, row int) bool {
	bottom := l.low.Y + float64(row)*l.cellM
	dy := gap(s.from.Y, bottom-l.slackM, bottom+l.cellM+l.slackM)
	if dy*dy > s.limit {
		return false
	}
	first := l.first + row*l.cols
	starts := s.grid.starts[first : first+l.cols+1]
	reachM := s.reach(dy)
	lo, hi := starts[l.col(s.from.X-reachM)], starts[l.col(s.from.X+reachM)+1]
	if hi-lo <= crowded {
		s.scan(lo, hi)
		return true
	}
	// Stepping from item to item, not from cell to cell, crosses empty ground at no cost.
	middle := starts[l.col(s.from.X)]
	for i := middle; i < hi; {
		col := l.col(s.grid.x(i))
		if s.limit < 0 || col > l.col(s.from.X+s.reach(dy)) {
			break
		}
		s.cell(first + col)
		i = starts[col+1]
	}
	for i := middle; i > lo; {
		col := l.col(s.grid.x(i - 1))
		if s.limit < 0 || col < l.col(s.from.X-s.reach(dy)) {
			break
		}
		s.cell(first + col)
		i = starts[col]
	}
	return true
}

// reach is half the circle's width at dy from its centre, rounded up.
func (s *search) reach(dy float64) float64 {
	return math.Sqrt(max(0, s.limit*(1+1e-12)-dy*dy))
}

func (s *search) cell(cell int) {
	if finer := s.grid.finer; cell < len(finer) && finer[cell] != 0 {
		s.layer(&s.grid.layers[finer[cell]])
		return
	}
	s.scan(s.grid.starts[cell], s.grid.starts[cell+1])
}

func (s *search) scan(lo, hi int32) {
	if s.grid.pointOf != nil {
		s.scanPacked(lo, hi)
		return
	}
	for _, it := range s.grid.items[lo:hi] {
		offset := it.at.Sub(s.from)
		if squared := offset.Dot(offset); squared <= s.limit {
			s.meet(it, squared)
			if s.limit < 0 {
				return
			}
		}
	}
}

func (s *search) scanPacked(lo, hi int32) {
	for _, id := range s.grid.ids[lo:hi] {
		at := s.grid.pointOf(id)
		if offset := at.Sub(s.from); offset.Dot(offset) <= s.limit {
			s.meet(item{at: at, id: id}, offset.Dot(offset))
		}
	}
}

func (s *search) meet(it item, squared float64) {
	switch {
	case s.visit != nil:
		if !s.visit(it.id, it.at) {
			s.limit = -1
		}
	case s.found && squared == s.limit && it.id >= s.best:
	case s.accept == nil || s.accept(it.id):
		s.best, s.limit, s.found = it.id, squared, true
	}
}

// gap is the distance from v to the interval from low to high.
func gap(v, low, high float64) float64 {
	if v < low {
		return low - v
	}
	if v > high {
		return v - high
	}
	return 0
}
