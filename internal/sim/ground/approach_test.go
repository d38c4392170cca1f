package ground_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
)

func TestApproachStopsAtItsDistanceOnFreeGround(t *testing.T) {
	g := ground.New(60, 60, ground.Box(spatial.Point{X: 5}, 2, 20), ground.Circle(spatial.Point{X: -10, Y: 5}, 6))
	random := rand.New(rand.NewPCG(1, 2))
	place := func() spatial.Point { return spatial.Point{X: 70*random.Float64() - 35, Y: 50*random.Float64() - 25} }
	for range 500 {
		const stepM = 0.7
		var w ground.Walker
		at, goal, stopM, progress := g.NearestFree(place()), place(), 5*random.Float64(), ground.Moving
		outside := at.Distance(goal) > stopM
		for steps := 0; progress == ground.Moving; steps++ {
			from := at
			at, progress = w.Approach(g, at, goal, stopM, stepM)
			if !g.Free(at) || from.Distance(at) > stepM+1e-6 || steps > 200 {
				t.Fatalf("step %d toward %v went from %v to %v", steps, goal, from, at)
			}
		}
		reachable := !outside || g.NearestFree(goal).Distance(goal) <= stopM
		gapM := at.Distance(goal) - stopM
		if reachable != (progress == ground.Arrived) || reachable && (gapM > 0 || outside && gapM < -1e-6) {
			t.Fatalf("it ended with %v at %v, %v m off its stop round %v", progress, at, gapM, goal)
		}
	}
}

func TestWalkingDistance(t *testing.T) {
	g := ground.New(60, 60, ground.Box(spatial.Point{}, 2, 8))
	if lengthM, ok := g.WalkingDistance(spatial.Point{X: -4}, spatial.Point{X: 4}); !ok || math.Abs(lengthM-12) > 0.1 {
		t.Errorf("round the box: %v, %v", lengthM, ok)
	}
	if _, ok := g.WalkingDistance(spatial.Point{X: -4}, spatial.Point{}); ok {
		t.Error("there is a way into the box")
	}
}
