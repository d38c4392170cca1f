package wildlife

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct"
)

// withAction loads a species whose one action is the host's.
func (f *fixture) withAction(do func(*Animal)) *Species {
	f.vocabulary.Action("own", action{Kind: instinct.Durative, Tick: func(a *Animal, _ instinct.Call) instinct.Status {
		do(a)
		return instinct.Running
	}})
	return f.species("", "{act: {do: own}}")
}

func panicOf(do func()) (text string) {
	defer func() { text = fmt.Sprint(recover()) }()
	do()
	return ""
}

func TestAnActionRemovesItsAnimalAfterwards(t *testing.T) {
	f, late := newFixture(t, func(c *Config) { c.Workers = 3 }), 0
	var order []any
	s := f.withAction(func(a *Animal) {
		a.After(func(a *Animal) {
			order = append(order, a.Data)
			f.Remove(a)
		})
		a.After(func(*Animal) { late++ })
	})
	var want []any
	for i := range 600 {
		want = append(want, f.Spawn(s, Spawn{Data: i}).Data)
	}
	f.run(2)
	if !slices.Equal(order, want) || late > 0 || len(f.events) > 0 || len(f.animals) > 0 {
		t.Errorf("%d were removed and %d are left; %d calls and %d events came after", len(order), len(f.animals), late, len(f.events))
	}
}

func TestChangingTheWorldWhileAnimalsDecidePanics(t *testing.T) {
	f := newFixture(t)
	var mistake func(*Animal)
	s, p := f.withAction(func(a *Animal) { mistake(a) }), f.AddPlayer(Position{})
	f.Spawn(s, Spawn{})
	for i, do := range []func(*Animal){
		f.Remove, func(a *Animal) { a.Switch(s) }, func(*Animal) { f.Spawn(s, Spawn{}) }, func(a *Animal) { p.Touch(a, 1) },
		func(*Animal) { f.resource("food", 0, 0) }, func(*Animal) { f.RemoveResource(Resource{}) }, func(*Animal) { f.RemovePlayer(p) },
		func(*Animal) { f.Step(1) }, func(*Animal) { f.SaveWorld(nil) },
	} {
		mistake = do
		if text := panicOf(func() { f.run(1) }); !strings.HasPrefix(text, "wildlife: ") {
			t.Errorf("mistake %d gives %s", i, text)
		}
	}
}

func TestTheWorldOutlivesAPanic(t *testing.T) {
	for _, inAfter := range []bool{false, true} {
		f, done, broken := newFixture(t, func(c *Config) { c.Workers = 2 }), make([]int, 600), true
		fail := func(a *Animal) {
			if a.Data == 300 && broken {
				panic("lame")
			}
		}
		s := f.withAction(func(a *Animal) {
			if !inAfter {
				fail(a)
			}
			a.After(func(a *Animal) {
				fail(a)
				done[a.Data.(int)]++
			})
		})
		for i := range done {
			f.Spawn(s, Spawn{Data: i})
		}
		if text := panicOf(func() { f.run(1) }); !strings.HasPrefix(text, "lame") || f.animals[300].turn != nil {
			t.Fatalf("the step gives %s", text)
		}
		broken = false
		f.run(1)
		if done[299] != 2 || done[300] != 1 || slices.Max(done) != 2 || f.count(ActionEvent, "own") != len(done) {
			t.Errorf("in After: %v; %v were done, with %d events", inAfter, done[299:302], len(f.events))
		}
	}
}

func TestASeedGivesTheSameStreamWheneverItIsSpawned(t *testing.T) {
	f := newFixture(t)
	s := f.species("", idles)
	first := func(seed uint64) float64 { return f.Spawn(s, Spawn{Seed: seed}).Brain().Random() }
	if got := [...]float64{first(7), first(7), first(8), first(0), first(0)}; got[0] != got[1] || got[1] == got[2] || got[3] == got[4] {
		t.Errorf("the streams start with %v", got)
	}
}

func TestRemovedResourcesAreGoneFromMindAndMemory(t *testing.T) {
	f := newFixture(t)
	bait := func(i int) Resource { return Resource{Tag: "food", At: Position{Y: float64(100 + i)}} }
	for i := range 3 * pageSize {
		f.AddResource(bait(i))
	}
	near := Resource{Tag: "nest_site", At: Position{X: 5, Z: 2}}
	f.AddResource(near)
	f.resource("nest_site", -8, 0)
	a := f.animal(brisk, orIdle("build_nest"))
	f.run(70)
	for i := range 3 * pageSize {
		f.RemoveResource(bait(i))
	}
	f.run(1)
	if len(f.land.pages) != 1 || f.land.resource(a.nest) != near {
		t.Errorf("there are %d pages, and its nest is at %v", len(f.land.pages), f.land.resource(a.nest))
	}
	if first, again := f.RemoveResource(near), f.RemoveResource(near); !first || again {
		t.Errorf("removing gives %v and then %v", first, again)
	}
	f.run(14)
	if a.nest != noPlace || len(slices.Collect(f.Resources())) != 1 {
		t.Errorf("its nest is %v, among %v", a.nest, slices.Collect(f.Resources()))
	}
	f.wantAt(a, -8, 0)
}
