package ground

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/instinct/instinct/internal/world/spatial"
)

func at(x, y float64) spatial.Point { return spatial.Point{X: x, Y: y} }

func anywhere(r *rand.Rand) spatial.Point { return at(r.Float64()*40-20, r.Float64()*40-20) }

// clutter is a 40 m stage whose obstacles overlap each other and the bounds.
func clutter(r *rand.Rand) *Ground {
	obstacles := make([]Obstacle, 1+r.IntN(16))
	for i := range obstacles {
		obstacles[i] = Circle(anywhere(r), 0.3+r.Float64()*6)
		if r.IntN(2) == 0 {
			obstacles[i] = Box(anywhere(r), 0.2+r.Float64()*r.Float64()*30, 0.2+r.Float64()*r.Float64()*30)
		}
	}
	return New(40, 40, obstacles...)
}

// grown returns the ground with every obstacle larger by a margin.
func grown(g *Ground, marginM float64) *Ground {
	var obstacles []Obstacle
	for _, o := range g.obstacles {
		o.half = o.half.Add(at(marginM, marginM))
		obstacles = append(obstacles, o)
	}
	return New(40, 40, obstacles...)
}

func sampledClear(g *Ground, from, to spatial.Point) bool {
	for from != to && g.Free(from) {
		from = from.Toward(to, 0.05)
	}
	return g.Free(from)
}

func TestSightAgreesWithSampling(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		g := clutter(r)
		wide := grown(g, 0.05)
		for range 30 {
			from, to := anywhere(r), anywhere(r)
			if sees := g.Sees(from, to); sees && !sampledClear(g, from, to) || !sees && sampledClear(wide, from, to) {
				t.Fatalf("Sees(%v, %v) = %v among %v", from, to, sees, g.obstacles)
			}
		}
	}
}

func TestNearestFreeAgreesWithSampling(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		g, p := clutter(r), anywhere(r)
		got, wide := g.NearestFree(p), grown(g, 0.5)
		if !g.Free(got) || g.Free(p) && got != p {
			t.Fatalf("NearestFree(%v) = %v among %v", p, got, g.obstacles)
		}
		for range 300 {
			if q := anywhere(r); wide.Free(q) && p.Distance(q) < p.Distance(got) {
				t.Fatalf("NearestFree(%v) = %v, but %v is nearer", p, got, q)
			}
		}
	}
}

// flood returns the length of a way from a place to each point of a 1 m lattice that it can reach.
func flood(g *Ground, from spatial.Point) map[spatial.Point]float64 {
	reached := map[spatial.Point]float64{from: 0}
	for queue := []spatial.Point{from}; len(queue) > 0; queue = queue[1:] {
		for i := range 9 {
			next := queue[0].Add(at(float64(i%3-1), float64(i/3-1)))
			if _, seen := reached[next]; !seen && g.Free(next) && g.Sees(queue[0], next) {
				reached[next] = reached[queue[0]] + next.Distance(queue[0])
				queue = append(queue, next)
			}
		}
	}
	return reached
}

// walk goes to the goal in short steps, none of which may touch an obstacle, and returns how far that was.
func walk(t *testing.T, g *Ground, from, goal spatial.Point) (walkedM float64, progress Progress) {
	const stepM = 0.25
	var w Walker
	for progress == Moving {
		var next spatial.Point
		next, progress = w.Walk(g, from, goal, stepM)
		walkedM += from.Distance(next)
		if !g.Free(next) || from.Distance(next) > stepM+1e-9 || walkedM > 1000 {
			t.Errorf("stepped from %v to %v after %v m among %v", from, next, walkedM, g.obstacles)
			break
		}
		from = next
	}
	if progress == Arrived && from != g.NearestFree(goal) {
		t.Errorf("arrived at %v, not at %v", from, goal)
	}
	return walkedM, progress
}

func TestPathsAgreeWithFloodFill(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	lattice := func() spatial.Point { return at(float64(r.IntN(41)-20), float64(r.IntN(41)-20)) }
	for range 120 {
		g, from := clutter(r), lattice()
		reached := flood(grown(g, 0.3), from)
		var walkers sync.WaitGroup
		for range 10 {
			goal := lattice()
			walkers.Go(func() {
				walkedM, progress := walk(t, g, g.NearestFree(from), goal)
				if floodM, ok := reached[goal]; ok && goal != from && (progress != Arrived || walkedM > floodM+0.01) {
					t.Errorf("%v to %v: %v after %v m, but there is a way of %v m among %v", from, goal, progress, walkedM, floodM, g.obstacles)
				}
				checkLegs(t, g, from, goal)
			})
		}
		walkers.Wait()
	}
}

func checkLegs(t *testing.T, g *Ground, from, goal spatial.Point) {
	turns, found := g.Path(nil, from, goal)
	for _, next := range append(turns, goal) {
		if found && !g.Sees(from, next) {
			t.Errorf("the leg from %v to %v is blocked among %v", from, next, g.obstacles)
		}
		from = next
	}
}

func TestNoPath(t *testing.T) {
	for name, g := range map[string]*Ground{
		"walls that only touch": New(100, 100, Box(at(0, 5), 12, 2), Box(at(0, -5), 12, 2), Box(at(5, 0), 2, 8), Box(at(-5, 0), 2, 8)),
		"ring of circles":       New(100, 100, Circle(at(4, 4), 4), Circle(at(-4, 4), 4), Circle(at(4, -4), 4), Circle(at(-4, -4), 4)),
		"wall across the stage": New(100, 100, Box(at(10, 0), 1, 100)),
	} {
		if walkedM, progress := walk(t, g, at(20, 0), at(0, 0)); progress != NoPath || walkedM != 0 {
			t.Errorf("%s: %v after %v m", name, progress, walkedM)
		}
	}
}

func TestWayRoundCircleIsShortEvenFromItsEdge(t *testing.T) {
	g := New(100, 100, Circle(at(0, 0), 10))
	for i := range 50 {
		from := spatial.Polar(10.001, float64(i))
		if walkedM, progress := walk(t, g, from, from.Scale(-1)); progress != Arrived || walkedM > 10*math.Pi*1.03 {
			t.Fatalf("from %v: %v after %v m", from, progress, walkedM)
		}
	}
}

func TestChaseFollowsMovingGoal(t *testing.T) {
	g := New(100, 100, Box(at(0, 0), 2, 30))
	var w Walker
	from, goal, progress := at(-10, 0), at(10, 10), Moving
	for step := 0; progress == Moving && step < 200; step++ {
		goal.Y -= 0.1
		from, progress = w.Walk(g, from, goal, 0.5)
	}
	if progress != Arrived || from != goal {
		t.Errorf("%v at %v, with the goal at %v", progress, from, goal)
	}
}

// BenchmarkPath crosses a wood of 1,000 trees, once the links between corners are known.
func BenchmarkPath(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	trees := make([]Obstacle, 1000)
	for i := range trees {
		trees[i] = Circle(anywhere(r).Scale(10), 2)
	}
	g := New(400, 400, trees...)
	for i := range g.corners {
		g.links(&g.corners[i])
	}
	for b.Loop() {
		g.Path(nil, g.NearestFree(anywhere(r).Scale(10)), g.NearestFree(anywhere(r).Scale(10)))
	}
}
