package wildlife

import (
	"testing"
	"time"
)

const (
	fish = "traits: {locomotion_modes: [Swim], speed_ms: {swim: 1}}\n"
	duck = "traits: {locomotion_modes: [Swim, Fly], speed_ms: {swim: 1, fly: 10}}\n"
)

// lakes has two discs that overlap, and one apart. Food, a perch and a shelter lie ashore.
func lakes(t *testing.T) *fixture {
	f := newFixture(t)
	for _, x := range []float64{40, 65, -60} {
		f.AddResource(Resource{Tag: "water", At: Position{X: x}, RadiusM: 15})
	}
	for _, tag := range []string{"seed", "invertebrate", "perch", "shelter"} {
		f.resource(tag, 10, 10)
	}
	return f
}

func TestAFishNeverLeavesTheWater(t *testing.T) {
	for _, program := range []string{"fsm-forager-v1, params: {sociable: true}", "bt-songbird-v1"} {
		f := lakes(t)
		f.resource("seed", 75, 0)
		f.resource("invertebrate", 75, 0)
		f.spawnAll(f.load(fish+"behavior: {program: "+program+"}"), 3)
		f.AddPlayer(Position{X: 45, Y: 16})
		for range 3 * 3600 {
			f.run(1)
			for _, a := range f.animals {
				if !a.population.isWet(a.at) || a.at.X < 0 {
					t.Fatalf("%s: one is at %v, in %s", program, a.at, a.Activity())
				}
			}
		}
		f.wantWithin("hunger", f.animals[0].Need(Hunger), 0, 0.65)
	}
}

func TestADuckLeavesTheWaterOnlyInTheAir(t *testing.T) {
	for _, program := range []string{"fsm-forager-v1, params: {search_m: 200}", "bt-songbird-v1, params: {search_m: 200}"} {
		f := lakes(t)
		a := f.Spawn(f.load(duck+"behavior: {program: "+program+"}"), Spawn{})
		for range 14 * 3600 {
			f.run(1)
			if feeds := a.stoppedAt().distance(Position{X: 10, Y: 10}) <= reachM && a.Activity() != "rest"; !a.population.isWet(a.at) && !a.airborne && !feeds {
				t.Fatalf("%s: it is ashore at %v, in %s", program, a.at, a.Activity())
			}
		}
		f.wantDoing(a, "rest")
		f.wantWithin("meals", float64(f.count(ActionEvent, "eat_nearest")), 5, 200)
	}
}

func TestAGeneratedHabitatIsInTheWater(t *testing.T) {
	for _, record := range []string{fish, duck} {
		f := newFixture(t)
		a := f.Spawn(f.load(record+"behavior: {program: bt-songbird-v1}"), Spawn{At: Position{X: 7}})
		f.GrowHabitat()
		f.Step(time.Second)
		for r := range f.Resources() {
			if !a.population.isWet(r.At) {
				t.Errorf("%+v is ashore", r)
			}
		}
		f.wantToHold(a, "food_m('invertebrate') < 60", "water_m == 0")
	}
}

func TestAFishIsNeverThirsty(t *testing.T) {
	for _, f := range []*fixture{lakes(t), newFixture(t)} {
		a := f.Spawn(f.load(fish+"behavior: {program: fsm-forager-v1}"), Spawn{})
		f.run(600)
		f.wantWithin("thirst", a.Need(Thirst), 0, 0)
	}
}

func TestARushDoesNotStrandAFish(t *testing.T) {
	bank := Position{X: 40, Y: 20}
	f := newFixture(t, func(c *Config) {
		c.Host.Move = func(a *Animal, goal Position, stepM float64) (Position, bool) {
			if _, rushes := a.Quarry(); rushes {
				return bank, true // as a way round a rock might lead
			}
			return a.at.toward(goal, stepM), true
		}
	})
	f.AddResource(Resource{Tag: "water", At: Position{X: 40}, RadiusM: 15})
	f.Spawn(f.species(fish, idles), Spawn{At: Position{X: 40}})
	pike := f.Spawn(f.species(fish+"prey: [species-1]", hunts), Spawn{At: Position{X: 41}})
	f.run(3)
	if _, rushes := pike.Quarry(); !rushes || !pike.isAfloat() {
		t.Errorf("it is at %v; rushing: %v", pike.at, rushes)
	}
}
