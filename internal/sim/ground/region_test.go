package ground

import (
	"math/rand/v2"
	"testing"

	"github.com/instinct/instinct/internal/world/spatial"
)

// thicket has enough obstacles for a grid of cells, and for many enclosures.
func thicket(r *rand.Rand) *Ground {
	obstacles := make([]Obstacle, fewObstacles+1+r.IntN(40))
	for i := range obstacles {
		switch lengthM := 2 + 15*r.Float64(); r.IntN(3) {
		case 0:
			obstacles[i] = Circle(anywhere(r), lengthM/6)
		case 1:
			obstacles[i] = Box(anywhere(r), lengthM, 0.5)
		default:
			obstacles[i] = Box(anywhere(r), 0.5, lengthM)
		}
	}
	return New(40, 40, obstacles...)
}

func TestCellsMissNoObstacle(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		g := thicket(r)
		for range 200 {
			from, to := anywhere(r), anywhere(r)
			to = from.Toward(to, 20*r.Float64())
			sees, free := true, true
			for _, o := range g.obstacles {
				sees = sees && !o.blocks(from.Add(to).Scale(0.5), to.Sub(from).Scale(0.5))
				free = free && !o.contains(from)
			}
			if g.Sees(from, to) != sees || g.Free(from) != free {
				t.Fatalf("from %v to %v among %v", from, to, g.obstacles)
			}
		}
	}
}

func searchFinds(g *Ground, from, to spatial.Point) bool {
	_, found := (&search{cameFrom: make([]int32, len(g.corners))}).run(g, from, to)
	return found || g.Sees(from, to)
}

// A narrow gap may count as open or as closed, so the search is among larger and among smaller obstacles.
func TestRegionsAgreeWithSearching(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	joined, parted := 0, 0
	for range 100 {
		g := thicket(r)
		larger, smaller := grown(g, 0.15), grown(g, -0.15)
		for range 20 {
			from, to := anywhere(r), anywhere(r)
			switch connected := g.Connected(from, to); {
			case !larger.Free(from) || !larger.Free(to):
			case connected && searchFinds(smaller, from, to):
				joined++
			case !connected && !searchFinds(larger, from, to):
				parted++
			default:
				t.Errorf("Connected(%v, %v) = %v among %v", from, to, connected, g.obstacles)
			}
		}
	}
	if min(joined, parted) < 50 {
		t.Errorf("%d pairs are joined and %d parted, which is too few to tell", joined, parted)
	}
}
