package ground

import (
	"math/rand/v2"
	"slices"

	"github.com/instinct/instinct/internal/world/spatial"
)

// narrowestGapM is a gap that is never taken for closed.
const narrowestGapM = 0.25

// Connected reports whether there is a way between two free places, without looking for it.
//
// Only a ring of touching obstacles, or a chain of them from bound to bound, can part two places.
// Each ring has a random key, and a place's region is the XOR of the keys of the rings that it is
// inside: those that a ray from it crosses an odd number of times.
func (g *Ground) Connected(from, to spatial.Point) bool {
	g.fenced.Do(g.findFences)
	return g.fences == nil || g.region(from) == g.region(to) || g.Sees(from, to)
}

// Reaches is Connected for any two places: the first counts as its nearest free one, and the second must be free.
func (g *Ground) Reaches(from, to spatial.Point) bool {
	g.fenced.Do(g.findFences)
	return g.Free(to) && (g.fences == nil || g.Connected(g.NearestFree(from), to))
}

// fence is a piece of the line that runs through a ring, with the keys of all the rings that share it.
type fence struct {
	a, b spatial.Point
	key  uint64
}

func (g *Ground) region(p spatial.Point) (key uint64) {
	for _, f := range g.fences[g.cells.row(p.Y)] {
		if (f.a.Y > p.Y) != (f.b.Y > p.Y) && p.X < f.a.X+(f.b.X-f.a.X)*(p.Y-f.a.Y)/(f.b.Y-f.a.Y) {
			key ^= f.key
		}
	}
	return key
}

// joint is where two obstacles touch, or leave no room to pass.
type joint struct {
	a, b     int32
	onA, onB spatial.Point
	key      uint64
}

func (g *Ground) findFences() {
	all := slices.Concat(g.obstacles, g.frame())
	joints := g.joints(all)
	keyRings(joints, len(all))
	for _, j := range joints {
		if j.key != 0 {
			g.addFence(fence{all[j.a].centre, j.onA, j.key})
			g.addFence(fence{j.onA, j.onB, j.key})
			g.addFence(fence{j.onB, all[j.b].centre, j.key})
		}
	}
}

func (g *Ground) addFence(f fence) {
	if g.fences == nil {
		g.fences = make([][]fence, g.cells.side)
	}
	for row := g.cells.row(min(f.a.Y, f.b.Y)); row <= g.cells.row(max(f.a.Y, f.b.Y)) && f.a.Y != f.b.Y; row++ {
		g.fences[row] = append(g.fences[row], f)
	}
}

// frame returns four boxes that lie round the stage, each touching the next.
func (g *Ground) frame() []Obstacle {
	x, y := g.half.X+1, g.half.Y+1
	return []Obstacle{
		Box(spatial.Point{X: x}, 2, 2*y+2), Box(spatial.Point{Y: y}, 2*x+2, 2),
		Box(spatial.Point{X: -x}, 2, 2*y+2), Box(spatial.Point{Y: -y}, 2*x+2, 2),
	}
}

// joints lists those between all the obstacles, the last four of which are the frame.
func (g *Ground) joints(all []Obstacle) (joints []joint) {
	count := int32(len(g.obstacles))
	triedWith := make([]int32, len(all))
	try := func(a, b int32) {
		if b <= a || triedWith[b] == a+1 {
			return
		}
		triedWith[b] = a + 1
		onA, onB := closest(&all[a], &all[b])
		if gapM := onA.Distance(onB); gapM > narrowestGapM || gapM > 0 && gapM > max(all[a].berthM(), all[b].berthM()) {
			return
		}
		// An earlier obstacle that covers the joint links the two already. This keeps a pile cheap.
		covers := func(i int32) bool { return i < a && all[i].contains(onA) && all[i].contains(onB) }
		if !slices.ContainsFunc(g.cells.at(onA), covers) {
			joints = append(joints, joint{a: a, b: b, onA: onA, onB: onB})
		}
	}
	for a := range count {
		g.cells.around(&all[a], func(cell int) {
			for _, b := range g.cells.lists[cell] {
				try(a, b)
			}
		})
		for side := range int32(4) {
			try(a, count+side)
		}
	}
	for side := range int32(3) { // the frame is left open, since as a ring it would hold every place
		try(count+side, count+side+1)
	}
	return joints
}

// keyRings grows a forest over the joints. Each joint that is left over closes a ring, and gives its
// key to the joints of the forest that lie between its ends.
func keyRings(joints []joint, obstacles int) {
	touching := make([][]*joint, obstacles)
	for i := range joints {
		j := &joints[i]
		touching[j.a], touching[j.b] = append(touching[j.a], j), append(touching[j.b], j)
	}
	random, seen := rand.NewPCG(1, 1), make([]bool, obstacles)
	var visit func(at int32, by *joint) (key uint64)
	visit = func(at int32, by *joint) (key uint64) {
		seen[at] = true
		for _, j := range touching[at] {
			switch other := j.a + j.b - at; {
			case j == by:
				continue
			case !seen[other]:
				j.key = visit(other, j)
			case j.key == 0:
				j.key = random.Uint64()
			}
			key ^= j.key
		}
		return key
	}
	for at := range int32(obstacles) {
		if !seen[at] {
			visit(at, nil)
		}
	}
}
