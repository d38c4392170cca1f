package ground

import (
	"container/heap"
	"slices"
	"sync"

	"github.com/instinct/instinct/internal/world/spatial"
)

// corner is a place where a shortest path can turn: a free corner of an obstacle's outline.
type corner struct {
	at            spatial.Point
	before, after spatial.Point // offsets to the next corners of the same outline
	once          sync.Once
	links         []int32 // the corners that a path can go on to; worked out when first needed
}

func (g *Ground) findCorners() {
	g.corners = make([]corner, 0, 8*len(g.obstacles))
	for i := range g.obstacles {
		outline := g.obstacles[i].outline()
		n := len(outline)
		for j, at := range outline {
			if g.Free(at) {
				g.corners = append(g.corners, corner{at: at, before: outline[(j+n-1)%n].Sub(at), after: outline[(j+1)%n].Sub(at)})
			}
		}
	}
}

// grazes reports whether the line from p passes the corner without heading into its outline.
// A shortest path uses no other lines.
func (c *corner) grazes(p spatial.Point) bool {
	const rounding = 1e-6
	line := c.at.Sub(p)
	a, b := line.Cross(c.before), line.Cross(c.after)
	return min(a, b) > -rounding || max(a, b) < rounding
}

// beside reports whether p may lie between the outline and its obstacle, where no line grazes.
func (c *corner) beside(p spatial.Point) bool {
	offset := p.Sub(c.at)
	return offset.Dot(offset) <= max(c.before.Dot(c.before), c.after.Dot(c.after))
}

func (g *Ground) links(c *corner) []int32 {
	c.once.Do(func() {
		for i := range g.corners {
			if to := &g.corners[i]; to != c && c.grazes(to.at) && to.grazes(c.at) && g.Sees(c.at, to.at) {
				c.links = append(c.links, int32(i))
			}
		}
	})
	return c.links
}

// Path appends to turns the places where the shortest way between two places turns, which are none
// if it is straight. It reports false if there is no way, as into an obstacle or an enclosure.
// Gaps narrower than half a metre beside a circle may count as closed.
func (g *Ground) Path(turns []spatial.Point, from, to spatial.Point) ([]spatial.Point, bool) {
	if g.Sees(from, to) {
		return turns, true
	}
	if g.obstacleAt(from) != nil || g.obstacleAt(to) != nil || g.Contains(from) && g.Contains(to) && !g.Connected(from, to) {
		return turns, false
	}
	s := g.searches.Get().(*search)
	defer g.searches.Put(s)
	last, ok := s.run(g, from, to)
	if !ok {
		return turns, false
	}
	first := len(turns)
	for i := last; i != start; i = s.cameFrom[i] {
		turns = append(turns, g.corners[i].at)
	}
	g.cutCorner(to, turns[first:])
	slices.Reverse(turns[first:])
	g.cutCorner(from, turns[first:])
	return turns, true
}

// cutCorner joins an end of a path to the nearest point of the leg after it. From right against a
// circle the only corner in sight may lie backward, and the walker would go there and turn round.
func (g *Ground) cutCorner(end spatial.Point, turns []spatial.Point) {
	if len(turns) < 2 {
		return
	}
	line := turns[1].Sub(turns[0])
	if share := end.Sub(turns[0]).Dot(line) / line.Dot(line); share > 0 && share < 1 {
		if join := turns[0].Add(line.Scale(share)); g.Sees(end, join) && g.Sees(join, turns[1]) {
			turns[0] = join
		}
	}
}

// Values of cameFrom that are not corners.
const (
	start     = -1
	unreached = -2
)

// search is the working memory of A* over the corners.
type search struct {
	cameFrom []int32
	open     legs
}

// run returns the last corner of the shortest path.
func (s *search) run(g *Ground, from, to spatial.Point) (last int32, ok bool) {
	s.open = s.open[:0]
	for i := range g.corners {
		s.cameFrom[i] = unreached
		if c := &g.corners[i]; c.grazes(from) || c.beside(from) {
			walkedM := from.Distance(c.at)
			s.open = append(s.open, leg{start, int32(i), walkedM, walkedM + c.at.Distance(to)})
		}
	}
	heap.Init(&s.open)
	for len(s.open) > 0 {
		l := s.open.take()
		c := &g.corners[l.to]
		// Sight from the start is tested only now, since most first legs never come up.
		if s.cameFrom[l.to] != unreached || l.from == start && !g.Sees(from, c.at) {
			continue
		}
		s.cameFrom[l.to] = l.from
		if g.Sees(c.at, to) {
			return l.to, true
		}
		for _, next := range g.links(c) {
			if s.cameFrom[next] == unreached {
				at := g.corners[next].at
				walkedM := l.walkedM + c.at.Distance(at)
				s.open.put(leg{l.to, next, walkedM, walkedM + at.Distance(to)})
			}
		}
	}
	return 0, false
}

type leg struct {
	from, to  int32
	walkedM   float64
	estimateM float64 // of the whole path
}

// legs is a heap with the lowest estimate on top.
type legs []leg

func (h *legs) Len() int           { return len(*h) }
func (h *legs) Less(i, j int) bool { return (*h)[i].estimateM < (*h)[j].estimateM }
func (h *legs) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }

// Push and Pop only change the length: put and take move the values, which would be boxed here.
func (h *legs) Push(any) {}
func (h *legs) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}

func (h *legs) put(l leg) {
	*h = append(*h, l)
	heap.Push(h, nil)
}

func (h *legs) take() leg {
	top := (*h)[0]
	heap.Pop(h)
	return top
}
