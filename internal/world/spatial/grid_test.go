package spatial

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// layouts are the spreads that a grid finds hard.
var layouts = map[string]func(r *rand.Rand) Point{
	"even":    func(r *rand.Rand) Point { return Point{r.Float64() * 100, r.Float64() * 100} },
	"lattice": func(r *rand.Rand) Point { return Point{float64(r.IntN(12)), float64(r.IntN(12))} },
	"line":    func(r *rand.Rand) Point { return Point{r.Float64() * 100, 3} },
	"heap":    func(*rand.Rand) Point { return Point{-7, 7} },
	"camps": func(r *rand.Rand) Point {
		return Point{float64(r.IntN(2))*1e5 + r.NormFloat64(), float64(r.IntN(2))*1e5 + r.NormFloat64()}
	},
	"outliers": func(r *rand.Rand) Point { return Polar(math.Pow(10, r.ExpFloat64()*2), r.Float64()*7) },
}

func fill(g *Grid, points []Point) {
	g.Reset()
	for id, at := range points {
		g.Add(int32(id), at)
	}
	g.Build()
}

func scatter(n int, r *rand.Rand, place func(*rand.Rand) Point) []Point {
	points := make([]Point, n)
	for i := range points {
		points[i] = place(r)
	}
	return points
}

func TestQueriesAgreeWithBruteForce(t *testing.T) {
	for name, place := range layouts {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, 2))
			var g, packed Grid
			for _, n := range []int{0, 1, 9, 2000, 60, 500} {
				points := scatter(n, r, place)
				fill(&g, points)
				packed.Pack(&g, func(id int32) Point { return points[id] })
				for i := range 150 {
					from := place(r).Add(Polar([]float64{0, 0, 2, 5e4}[r.IntN(4)], r.Float64()*7))
					radiusM := []float64{0, 1, 5, 40, 1e5, math.Inf(1)}[r.IntN(6)]
					compare(t, []*Grid{&g, &packed}[i%2], points, from, radiusM, []int32{1, 3, 200}[r.IntN(3)])
				}
			}
		})
	}
}

func compare(t *testing.T, g *Grid, points []Point, from Point, radiusM float64, every int32) {
	t.Helper()
	accept := func(id int32) bool { return id%every == every-1 }
	var want, got []int32
	nearest, least := int32(-1), math.Inf(1)
	for id, at := range points {
		if squared := at.Sub(from).Dot(at.Sub(from)); squared <= radiusM*radiusM {
			want = append(want, int32(id))
			if squared < least && accept(int32(id)) {
				nearest, least = int32(id), squared
			}
		}
	}
	g.Within(from, radiusM, func(id int32, _ Point) bool { got = append(got, id); return true })
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Fatalf("Within(%v, %v) found %d of %d", from, radiusM, len(got), len(want))
	}
	if id, distanceM, ok := g.Nearest(from, radiusM, accept); id != nearest || ok != (nearest >= 0) || distanceM != math.Sqrt(least) {
		t.Fatalf("Nearest(%v, %v) = %d at %v, want %d at %v", from, radiusM, id, distanceM, nearest, math.Sqrt(least))
	}
	visits := 0
	g.Within(from, radiusM, func(int32, Point) bool { visits++; return visits < 3 })
	if visits != min(3, len(want)) {
		t.Fatalf("Within made %d visits when told to stop at 3", visits)
	}
}

func TestPlacesThatAreNotFinite(t *testing.T) {
	var g Grid
	points := scatter(100, rand.New(rand.NewPCG(1, 2)), layouts["even"])
	fill(&g, append(points, Point{math.NaN(), 0}, Point{0, math.Inf(1)}, Point{1e308, 1e308}, Point{-1e308, 0}))
	if id, _, _ := g.Nearest(points[5], 1, nil); id != 5 || g.Len() != 102 {
		t.Errorf("found %d among %d", id, g.Len())
	}
	fill(&g, points)
	if _, _, ok := g.Nearest(Point{math.NaN(), 0}, 10, nil); ok {
		t.Error("found something near no place")
	}
}

func TestSlotsMayBeLeftEmpty(t *testing.T) {
	var g Grid
	g.Resize(3)
	g.Put(2, Point{X: 5}, true)
	g.Put(1, Point{X: math.NaN()}, true)
	g.Put(0, Point{}, false)
	g.Build()
	if id, _, _ := g.Nearest(Point{}, 10, nil); id != 2 || g.Len() != 1 {
		t.Errorf("found %d among %d", id, g.Len())
	}
}

func TestNoAllocation(t *testing.T) {
	var g Grid
	points := scatter(2000, rand.New(rand.NewPCG(1, 2)), layouts["camps"])
	allocations := testing.AllocsPerRun(5, func() {
		fill(&g, points)
		count := int32(0)
		g.Within(points[0], 1, func(int32, Point) bool { count++; return true })
		g.Nearest(points[0], 50, func(id int32) bool { return id != count })
	})
	if allocations != 0 {
		t.Errorf("%v allocations in a rebuild and two queries", allocations)
	}
}

// BenchmarkTick rebuilds the grid and finds each item's nearest neighbour, at one density. Items
// are numbered in strips, as the stage numbers a spawn.
func BenchmarkTick(b *testing.B) {
	for _, n := range []int{10_000, 100_000, 1_000_000} {
		for _, radiusM := range []float64{20, math.Inf(1)} {
			b.Run(fmt.Sprintf("items=%d/radius=%v", n, radiusM), func(b *testing.B) {
				r, sideM := rand.New(rand.NewPCG(1, 2)), 10*math.Sqrt(float64(n))
				points := make([]Point, n)
				for i := range points {
					along := float64(i) * 100 / 80
					points[i] = Point{math.Mod(along, sideM) + r.Float64()*10, (math.Floor(along/sideM) + r.Float64()) * 80}
				}
				var g Grid
				for b.Loop() {
					fill(&g, points)
					for self, at := range points {
						g.Nearest(at, radiusM, func(id int32) bool { return id != int32(self) })
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}

func TestNoneWithinNeverMissesAnItem(t *testing.T) {
	random, spared := rand.New(rand.NewPCG(5, 6)), 0
	for _, count := range []int{0, 3, 40, 2000} {
		var g Grid
		for id := range int32(count) {
			g.Add(id, Point{500 * random.NormFloat64(), 500 * random.Float64()})
		}
		g.Build()
		for range 500 {
			from, radiusM := Point{800 * random.NormFloat64(), 800 * random.NormFloat64()}, 100*random.Float64()
			if !g.NoneWithin(from, radiusM) {
				continue
			}
			spared++
			if id, _, found := g.Nearest(from, radiusM, nil); found {
				t.Fatalf("item %d of %d is within %v m of %v", id, count, radiusM, from)
			}
		}
	}
	if spared < 1000 {
		t.Errorf("only %d searches of 2000 were spared", spared)
	}
}
