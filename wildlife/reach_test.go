package wildlife

import (
	"math"
	"testing"
)

// fence stops all walking east of x = 5 while it is shut. It does not tell the world so beforehand.
func fence(shut *bool) func(*Config) {
	return func(c *Config) {
		c.Host.Move = func(a *Animal, goal Position, stepM float64) (Position, bool) {
			return a.at.toward(goal, stepM), !*shut || goal.X < 5
		}
	}
}

func TestWithoutReachesItLearnsWhatIsFencedAndTriesAgainLater(t *testing.T) {
	shut := true
	f := newFixture(t, fence(&shut))
	for y := range 3 {
		f.resource("water", 10, float64(y))
	}
	a := f.animal(brisk, when("water_m < 100", "drink_nearest", idles))
	f.run(4)
	f.wantDoing(a, "idle")

	restored, err := RestoreWorld(Config{}, f.SaveWorld(nil), bySlug(a.Species()))
	if err != nil {
		t.Fatal(err)
	}
	if b := restored.animals[0].readyToSense(); !math.IsInf(b.distanceTo(b.population.waters), 1) {
		t.Error("a save loses what it has given up")
	}

	shut = false
	f.run(int(threatMemory.Seconds()) + 15)
	f.wantAt(a, 10, 0)
}

func TestWithReachesItNeverTriesWhatIsFenced(t *testing.T) {
	f := newFixture(t, func(c *Config) {
		c.Host.Reaches = func(_, to Position) bool { return to.X < 5 }
		c.Host.Walkable = c.Host.Reaches
	})
	f.resource("water", 6, 0)
	f.resource("water", -20, 0)
	a := f.animal(brisk, orIdle("drink_nearest"))
	f.run(1)
	f.wantAt(a, -1, 0)
}
