package wildlife

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAHostsMistakesAreNamed(t *testing.T) {
	f := newFixture(t)
	own, stranger := f.animal("", "{act: {do: idle}}"), newFixture(t).animal("", "{act: {do: idle}}")
	player := f.AddPlayer(Position{})
	for want, mistakes := range map[string][]func(){
		"another world": {
			func() { player.Touch(stranger, time.Minute) },
			func() { player.Offer(stranger, "", time.Minute) },
			func() { f.Remove(stranger) },
			func() { f.Save(nil, stranger) },
		},
		"animal is nil": {
			func() { player.Touch(nil, time.Minute) },
			func() { player.Offer(nil, "", time.Minute) },
			func() { f.Remove(nil) },
		},
		"LoadSpecies": {func() { f.Spawn(nil, Spawn{}) }, func() { own.Switch(&Species{}) }},
	} {
		for i, mistake := range mistakes {
			if got := panicOf(mistake); !strings.Contains(got, want) {
				t.Errorf("mistake %d gave %q, want %q", i, got, want)
			}
		}
	}
	if got := panicOf(func() { f.run(1) }); got != "<nil>" {
		t.Fatalf("the step after them gave %q", got)
	}
	if stranger.touched || stranger.offer != nil || f.seeds.Spawned != 1 {
		t.Error("a refused call changed a world")
	}
}

func TestANeedStaysFromZeroToOne(t *testing.T) {
	a := newFixture(t).animal("", "{act: {do: idle}}")
	for _, c := range []struct{ set, want float64 }{{0.5, 0.5}, {-1, 0}, {2, 1}, {math.NaN(), 0}} {
		a.SetNeed(Hunger, c.set)
		if a.Need(Hunger) != c.want {
			t.Errorf("a need set to %v is %v, want %v", c.set, a.Need(Hunger), c.want)
		}
	}
}

func TestWhatIsNotFiniteIsNotStored(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		bad, here := Position{X: 1, Y: x}, Position{X: 3}
		f := newFixture(t, func(c *Config) {
			c.Host.TemperatureC = func(time.Time) float64 { return x }
			c.Host.SunElevationDeg = c.Host.TemperatureC
			c.Host.Move = func(*Animal, Position, float64) (Position, bool) { return bad, true }
		})
		s := f.species("", when("{need: warmth, gt: 0.9}", "rest", "{act: {do: wander}}"))
		stray, a := f.Spawn(s, Spawn{At: bad}), f.Spawn(s, Spawn{At: here})
		lost, p := f.AddPlayer(bad), f.AddPlayer(here)
		a.Teleport(bad)
		a.SetHome(bad)
		p.Teleport(bad)
		f.AddResource(Resource{Tag: "water", At: bad})
		f.AddResource(Resource{Tag: "water", At: Position{X: 50}, RadiusM: x})
		f.resource("water", 5, 0)
		f.run(3)
		got := []Position{stray.Position(), stray.Home(), lost.Position(), a.Position(), a.Home(), p.Position()}
		if want := []Position{{}, {}, {}, here, here, here}; !slices.Equal(got, want) {
			t.Errorf("with %v the places are %v, want %v", x, got, want)
		}
		f.wantWithin("warmth", a.Need(Warmth), 0, 1)
		f.wantToHold(a, "water_m <= 2", "sun_elevation_deg == 0")
		resources := slices.Collect(f.Resources())
		if len(resources) != 2 || !isFinite(resources[0].RadiusM) {
			t.Errorf("with %v the resources are %v", x, resources)
		}

		f = newFixture(t)
		a = f.Spawn(f.withAction(func(a *Animal) { a.GoTo(bad, "") }), Spawn{At: here})
		f.run(1)
		if a.Position() != here {
			t.Errorf("going to %v led to %v", bad, a.Position())
		}
	}
}

func TestTimeGoesOnAfterHugeSteps(t *testing.T) {
	f := newFixture(t, dozing)
	a := f.animal("", when("player_touch", "tolerate_touch", when("{threat_within_m: 8}", "flee", orIdle("rest"))))
	for range 3 {
		before := f.Time()
		f.Step(math.MaxInt64)
		if !f.Time().After(before) {
			t.Fatalf("the clock went from %v to %v", before, f.Time())
		}
	}
	f.wantWithin("tiredness", a.Need(Energy), 0, 1)
	p := f.AddPlayer(Position{X: 5})
	f.run(1)
	f.wantDoing(a, "flee")
	p.Touch(a, math.MaxInt64)
	f.run(2)
	f.wantDoing(a, "tolerate_touch")
	later, err := RestoreWorld(Config{}, f.SaveWorld(nil), bySlug(a.Species()))
	if err != nil || !later.Time().Equal(f.Time()) {
		t.Errorf("it is not restored to %v: %v", f.Time(), err)
	}
}
