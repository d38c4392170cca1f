package wildlife

import (
	"math"
	"testing"

	"github.com/instinct/instinct/internal/world/spatial"
)

const starling = "traits: {mass_kg: 0.08, flight: Powered, speed_ms: {fly: 10, walk: 0.5}, home_range_ha: 3}\n"

func (f *fixture) spawnAll(s *Species, count int) {
	for range count {
		f.Spawn(s, Spawn{})
	}
}

// spread returns the middle of all the animals, the distance from there to the farthest, and the
// mean and the least distance from one to its nearest neighbour.
func (f *fixture) spread() (middle spatial.Point, radiusM, meanGapM, leastGapM float64) {
	n := float64(len(f.animals))
	for _, a := range f.animals {
		middle = middle.Add(a.at.flat().Scale(1 / n))
	}
	leastGapM = math.Inf(1)
	for _, a := range f.animals {
		gapM := math.Inf(1)
		for _, other := range f.animals {
			if other != a {
				gapM = min(gapM, a.at.distance(other.at))
			}
		}
		radiusM, meanGapM, leastGapM = max(radiusM, middle.Distance(a.at.flat())), meanGapM+gapM/n, min(leastGapM, gapM)
	}
	return middle, radiusM, meanGapM, leastGapM
}

func TestAFlockRoamsItsRangeAsOne(t *testing.T) {
	f := newFixture(t)
	f.spawnAll(f.species(starling, orIdle("follow_flock")), 40)
	f.run(60)
	quarters := map[[2]bool]bool{}
	for range 300 {
		before, _, _, _ := f.spread()
		first := f.animals[0].at
		f.run(1)
		middle, radiusM, gapM, _ := f.spread()
		step, own := middle.Sub(before), f.animals[0].at.flat().Sub(first.flat())
		f.wantWithin("its speed", step.Length(), 1, 10)
		f.wantWithin("the cosine of a bird's heading to the flock's", own.Dot(step)/own.Length()/step.Length(), 0.9, 1.001)
		f.wantWithin("its radius", radiusM, 4, 16)
		f.wantWithin("the gap between birds", gapM, 1, 4)
		f.wantWithin("the distance from home", middle.Length(), 0, f.animals[0].Species().HomeRangeM())
		quarters[[2]bool{middle.X > 0, middle.Y > 0}] = true
	}
	f.wantWithin("the quarters of its range that it visited", float64(len(quarters)), 4, 4)
}

func TestAFlockSplitsAndJoinsAgain(t *testing.T) {
	for _, cause := range []string{"threat", "obstacle"} {
		t.Run(cause, func(t *testing.T) {
			var rock *Position
			fly := func() *fixture {
				f := newFixture(t, func(c *Config) {
					c.Host.Standable = func(at Position) bool { return rock == nil || at.distance(*rock) > 6 }
				})
				f.spawnAll(f.species(starling, orIdle("follow_flock")), 40)
				f.run(100)
				return f
			}
			scout, f := fly(), fly()
			scout.run(10)
			ahead, _, _, _ := scout.spread()
			scout.run(1)
			next, _, _, _ := scout.spread()
			if cause == "threat" {
				f.AddPlayer(Position{X: ahead.X, Y: ahead.Y})
			} else {
				rock = &Position{X: ahead.X, Y: ahead.Y}
			}
			sides := map[bool]bool{}
			for range 30 {
				f.run(1)
				for _, a := range f.animals {
					offset := a.at.flat().Sub(ahead)
					f.wantWithin("the distance to the "+cause, offset.Length(), 6, 1000)
					if course := next.Sub(ahead); math.Abs(offset.Dot(course))/course.Length() < 4 && offset.Length() < 20 {
						sides[course.Cross(offset) > 0] = true
					}
				}
			}
			_, radiusM, _, _ := f.spread()
			f.wantWithin("the sides on which birds passed", float64(len(sides)), 2, 2)
			f.wantWithin("its radius afterwards", radiusM, 4, 16)
		})
	}
}

func TestEachTakesASpotOfItsOwn(t *testing.T) {
	for _, action := range []string{"eat_nearest", "rest, at: shelter", "rest, at: home", "rest", "drink_nearest"} {
		t.Run(action, func(t *testing.T) {
			f := newFixture(t)
			for _, tag := range []string{"food", "shelter", "water"} {
				f.resource(tag, 5, 0)
			}
			f.spawnAll(f.species(starling, orIdle(action)), 40)
			f.run(50)
			_, radiusM, _, gapM := f.spread()
			f.wantWithin("the least gap", gapM, 0.15, 1)
			f.wantWithin("the crowd's radius", radiusM, 1, 6)
			for _, a := range f.animals {
				if a.boutS == [needCount]float32{} {
					t.Errorf("one at %v gets nothing done", a.at)
				}
				a.Teleport(Position{X: 99})
			}
			f.wantWithin("the spots still claimed", float64(len(f.spots)), 0, 0)
		})
	}
}

func TestOneThatSteppedAsideAtItsWaypointWandersOn(t *testing.T) {
	f := newFixture(t)
	f.resource("water", 0, 0)
	f.animal("", "{act: {do: drink_nearest}}")
	a := f.animal("", when("need.thirst > 0.5", "drink_nearest", "{act: {do: wander}}"))
	a.SetNeed(Thirst, 0.9)
	a.waypoint, a.roaming = a.at.flat(), true
	f.run(10)
	spot := a.at
	f.wantWithin("its step aside", spot.distance(Position{}), reachM, 3)
	f.run(90)
	f.wantWithin("its way since", a.at.distance(spot), 3, 100)
}
