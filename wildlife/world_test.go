package wildlife

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/world/species"
)

func TestOnlyNeedsThatTheProgramCanLowerRise(t *testing.T) {
	f := newFixture(t, startingAt(time.January, 10, 12, 0))
	const never = "{month_in: [6]}"
	root := idles
	for _, action := range []string{"eat_nearest", "drink_nearest", "rest", "build_nest", "follow_flock"} {
		root = when(never, action, root)
	}
	able := f.animal("", root)
	unable := f.animal("", when("self.sociable", "follow_flock", idles)+"\nparams: {sociable: false}")
	f.run(3600)
	for _, n := range []Need{Hunger, Thirst, Energy, Social, Warmth, Nest} {
		f.wantWithin(n.String(), able.Need(n), 0.1, 1)
		f.wantWithin(n.String()+" that nothing lowers", unable.Need(n), 0, 0)
	}
}

func TestSmallWarmBodiesGetHungryFirst(t *testing.T) {
	f := newFixture(t)
	for _, traits := range []string{"mass_kg: 500", "mass_kg: 1", "mass_kg: 0.01"} {
		f.animal("traits: {"+traits+"}", orIdle("eat_nearest")).SetNeed(Hunger, 0.01)
	}
	lizard := f.animal("traits: {thermoregulation: Ectotherm}", orIdle("eat_nearest"))
	lizard.SetNeed(Hunger, 0.01)
	f.run(900)
	hunger := func(i int) float64 { return f.animals[i].Need(Hunger) }
	if hunger(0) >= hunger(1) || hunger(1) >= hunger(2) || lizard.Need(Hunger) >= hunger(1) {
		t.Errorf("hungers: %v %v %v, and the lizard's %v", hunger(0), hunger(1), hunger(2), lizard.Need(Hunger))
	}
}

func TestOneThresholdDoesNotDither(t *testing.T) {
	f := newFixture(t)
	a := f.animal("", when("{need: energy, gt: 0.5}", "rest", "{act: {do: wander}}"))
	a.SetNeed(Energy, 0.5)
	f.run(3600)
	f.wantWithin("rests in an hour", float64(f.count(ActionEvent, "rest")), 1, 6)
}

func TestDormancyHaltsTheProgramAndTheNeeds(t *testing.T) {
	f := newFixture(t, startingAt(time.October, 31, 23, 59))
	f.resource("shelter", 30, 0)
	a := f.animal(brisk+"seasonal: {phases: [{name: dormancy, start: 11-01, end: 11-01}]}", orIdle("eat_nearest"))
	f.run(60)
	f.wantDoing(a, "idle")
	hunger := a.Need(Hunger)
	f.run(86400)
	f.wantDoing(a, "dormancy")
	f.wantAt(a, 30, 0)
	f.wantWithin("hunger", a.Need(Hunger), hunger, hunger)
	f.run(1)
	f.wantDoing(a, "idle")
	f.wantWithin("season events", float64(f.count(SeasonEvent, "dormancy")), 2, 2)
}

func TestPhaseChangesParamsAndKeepsTheRun(t *testing.T) {
	f := newFixture(t, startingAt(time.March, 31, 23, 59))
	a := f.animal("seasonal: {phases: [{name: spring, start: 04-01, end: 05-01, behavior_params: {call: trill}}]}",
		"{sequence: [{act: {do: sing, call: '${call}'}}, {timeout_s: 100, child: {act: {do: idle}}}, {act: {do: land}}]}\nparams: {call: chip}")
	f.run(120)
	f.wantDoing(a, "idle")
	if chips, trills := f.count(CallEvent, "chip"), f.count(CallEvent, "trill"); chips != 30 || trills != 30 {
		t.Errorf("%d chips and %d trills", chips, trills)
	}
}

func TestPhasesGoByRegionAndFraction(t *testing.T) {
	for region, want := range map[string]float64{"": 0, "FR": 0, "SE-AB": 30} {
		f := newFixture(t, func(c *Config) { c.Location.Region = region })
		s := f.species("seasonal: {phases: [{name: absent, start: 01-01, end: 12-31, region: SE, fraction: 0.3}]}", idles)
		for range 100 {
			f.Spawn(s, Spawn{})
		}
		f.run(1)
		f.wantWithin("absent in "+region, float64(f.count(ActionEvent, "absent")), 0.9*want, 1.1*want)
	}
}

func TestSeasonalFood(t *testing.T) {
	const berries = "{tag: berry, months: [9, 10]}"
	eatsBerries := when("{all: [{need: hunger, gt: 0.4}, {food_within_m: 20, tag: berry}]}", "eat_nearest, tag: berry", idles)
	for name, c := range map[string]struct {
		resources, root string
		wantMeals       bool
	}{
		"another food stands in":  {berries + ", {tag: grub}", eatsBerries, true},
		"nothing stands in":       {berries, eatsBerries, false},
		"the program has another": {berries + ", {tag: grub}", when("{month_in: [1]}", "eat_nearest, tag: grub", eatsBerries), false},
	} {
		f := newFixture(t)
		f.animal("habitat: {resources: ["+c.resources+"]}", c.root)
		f.GrowHabitat()
		f.run(3600)
		if got := f.count(ActionEvent, "eat_nearest") > 0; got != c.wantMeals {
			t.Errorf("%s: ate %v", name, got)
		}
	}
}

func TestHabitatIsWithinSensingDistanceOfEveryHome(t *testing.T) {
	f := newFixture(t, func(c *Config) { c.Host.Standable = func(at Position) bool { return at.Y >= 0 } })
	s := f.species("", when(`{all: [{water_within_m: 3}, {food_within_m: 8, tag: ant}, {perch_within_m: 30},
  {shelter_within_m: 2}, {nest_site_within_m: 12}]}`, "land", "{act: {do: wander}}"))
	for i := range 300 {
		f.Spawn(s, Spawn{At: Position{X: 0.37 * float64(i), Y: float64(i % 2)}})
	}
	f.GrowHabitat()
	f.run(1)
	f.wantWithin("animals that sense it all", float64(f.count(ActionEvent, "land")), 300, 300)
	for r := range f.Resources() {
		f.wantWithin("the y of a "+r.Tag, r.At.Y, 0, math.Inf(1))
	}
}

func TestHostAddsSensorsAndActions(t *testing.T) {
	f := newFixture(t)
	f.vocabulary.Bool("bell", func(a *Animal) bool { return a.Data == "cow" })
	f.vocabulary.Action("visit_trough", instinct.Action[*Animal]{Kind: instinct.Durative, Tick: func(a *Animal, _ instinct.Call) instinct.Status {
		if a.GoTo(Position{X: 10}, "walk") {
			a.SetNeed(Hunger, 0)
		}
		return instinct.Running
	}})
	a := f.animal(brisk, when("'bell && need.hunger > 0.5'", "visit_trough", idles))
	a.Data = "cow"
	f.run(3600)
	f.wantAt(a, 10, 0)
	f.wantWithin("hunger", a.Need(Hunger), 0.01, 0.5)
}

func TestRemovedAnimalsAreNoCompany(t *testing.T) {
	f := newFixture(t)
	s := f.species("", when("{conspecifics_within_m: 5, gte: 2}", "land", idles))
	a, b := f.Spawn(s, Spawn{}), f.Spawn(s, Spawn{At: Position{X: 1}})
	f.Spawn(s, Spawn{At: Position{X: 5}})
	f.run(1)
	f.wantDoing(a, "land")
	f.Remove(b)
	f.run(1)
	f.wantDoing(a, "idle")
}

func TestNoActionIsTakenForAHosts(t *testing.T) {
	for _, action := range bridge.Catalog(NewVocabulary()).Actions {
		if _, own := species.NeedsLoweredBy(action); !own {
			t.Errorf("package species does not know %s", action.Name)
		}
	}
}

// crowd fills a world with prey and predators at a fixed density.
func crowd(f *fixture, count int) {
	root := when("{threat_within_m: 8}", "flee", when("{need: hunger, gt: 0.3}", "eat_nearest, tag: seed",
		when("{need: social, gt: 0.02}", "follow_flock", when("{chance: 0.1}", "sing", "{act: {do: wander}}"))))
	prey := f.species(bird, "{sequence: [{succeeder: {sequence: [{cond: {threat_within_m: 8}}, {act: {do: alarm}}]}}, "+root+"]}")
	hunter := f.species(predator, "{act: {do: wander}}")
	side := int(math.Sqrt(float64(count)))
	for i := range count {
		s := prey
		if i%23 == 0 {
			s = hunter
		}
		f.Spawn(s, Spawn{At: Position{X: 20 * float64(i%side), Y: 20 * float64(i/side)}})
	}
	f.AddPlayer(Position{X: 50, Y: 50})
	f.GrowHabitat()
}

func TestAnyNumberOfWorkersGivesTheSameRun(t *testing.T) {
	play := func(workers int) []string {
		f := newFixture(t, func(c *Config) { c.Workers = workers })
		crowd(f, 1500)
		f.run(150)
		var lines []string
		for _, e := range f.events {
			lines = append(lines, fmt.Sprint(e.Animal.home, e.Kind, e.Name))
		}
		for _, a := range f.animals {
			lines = append(lines, fmt.Sprint(a.at, a.needs))
		}
		if len(f.turns) < 2 || f.count(CallEvent, "alarm") == 0 || f.count(ActionEvent, "eat_nearest") == 0 {
			t.Fatal("the crowd is too small or too quiet to tell")
		}
		return lines
	}
	if !slices.Equal(play(1), play(5)) {
		t.Error("the runs differ")
	}
}

func quietly(c *Config) { c.Workers, c.Host.Event = 1, nil }

func TestSteadyStepAllocatesNothing(t *testing.T) {
	f := newFixture(t, quietly)
	crowd(f, 100)
	f.run(2000)
	f.wantWithin("allocations a step", testing.AllocsPerRun(200, func() { f.run(1) }), 0, 0)
}

func BenchmarkStep(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			f := newFixture(b, quietly)
			crowd(f, count)
			f.run(5)
			for b.Loop() {
				f.run(1)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/animal")
		})
	}
}

// The allocator's next size is 384 bytes, at which a million animals no longer fit in 1 GiB.
func TestAnAnimalIsSmall(t *testing.T) {
	if size := unsafe.Sizeof(Animal{}); size > 352 {
		t.Errorf("an Animal has %d bytes", size)
	}
}
