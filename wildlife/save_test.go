package wildlife

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

var update = flag.Bool("update", false, "write the saved files of the current version, if there are none")

// fauna is species that between them use every action, and whose seasons turn
// at midnight on 1 July.
func fauna(f *fixture) []*Species {
	const seasons = `seasonal: {phases: [{name: moult, start: 07-01, end: 08-01, fraction: 0.5, behavior_params: {shy_m: 15}},
  {name: dormancy, start: 07-01, end: 08-01, fraction: 0.2}, {name: absent, start: 06-01, end: 06-30, fraction: 0.1}]}
vocalizations: [{call_id: song, cooldown_s: 40}]
`
	root := "{selector: [{cooldown_s: 50, child: {timeout_s: 20, child: {act: {do: rest, at: shelter}}}}, {act: {do: wander}}]}"
	for _, rule := range [][2]string{
		{"{chance: 0.05}", "perch_nearest"}, {"{chance: 0.1}", "sing"}, {"{chance: 0.2}", "emote, kind: preen"},
		{"{need: social, gt: 0.5}", "follow_flock"}, {"{need: nest, gt: 0.7}", "build_nest"}, {"{need: nest, gt: 0.3}", "incubate"},
		{"{need: thirst, gt: 0.5}", "drink_nearest"}, {"{need: hunger, gt: 0.4}", "eat_nearest"}, {"{need: fear, gt: 0.4}", "hide_nearest"},
		{"{all: [{threat_within_m: 20}, {chance: 0.3}]}", "alarm"}, {"{threat_within_m: '${shy_m}'}", "flee"},
		{"{player_touch: true}", "tolerate_touch"}, {"{player_offer: food}", "accept_offer"},
	} {
		root = when(rule[0], rule[1], root)
	}
	root += "\nparams: {shy_m: 6}"
	return []*Species{
		f.species(bird+seasons, root), f.species(brisk+seasons, root),
		f.species(predator, when("{chance: 0.1}", "rest", "{act: {do: wander}}")),
		f.species(predator+"prey: [species-2]", "{selector: [{act: {do: hunt}}, {act: {do: wander}}]}"), f.species(fish+seasons, root), f.species(duck+seasons, root),
		f.load("behavior: {program: fsm-forager-v1}"), f.load(bird + "behavior: {program: bt-songbird-v1}"),
	}
}

func bySlug(all ...*Species) Restore {
	return Restore{
		Species: func(_, slug string) *Species {
			if i := slices.IndexFunc(all, func(s *Species) bool { return s.Slug() == slug }); i >= 0 {
				return all[i]
			}
			return nil
		},
		Data: func(id string) any { return id },
	}
}

func nameOf(a *Animal) string { return fmt.Sprint(a.Data) }

// park is a world with which a host meddles at random.
type park struct {
	*World
	config  Config
	species []*Species
	random  *rand.Rand
	story   strings.Builder
}

func newPark(species []*Species, seed uint64) *park {
	p := &park{species: species, random: rand.New(rand.NewPCG(seed, 0))}
	p.config.Host.Event = func(e Event) { fmt.Fprintln(&p.story, e.Animal.Data, e.Kind, e.Name, e.Active) }
	if seed%3 == 0 {
		p.config.Doze = Doze{30, 4 * time.Second}
	}
	config := p.config
	config.Seed, config.Location = seed, Location{LatDeg: 66, LonDeg: 20}
	config.Start = time.Date(2026, time.June, 30, 23, 57, 0, 0, time.FixedZone("", 7200))
	p.World = NewWorld(config)
	for range 14 {
		p.spawn()
	}
	p.GrowHabitat()
	p.AddPlayer(p.somewhere())
	return p
}

func (p *park) somewhere() Position {
	return Position{X: 90 * p.random.Float64(), Y: 90 * p.random.Float64()}
}

func pick[T any](p *park, from []T) T { return from[p.random.IntN(len(from))] }

func (p *park) spawn() {
	p.Spawn(pick(p, p.species), Spawn{At: p.somewhere(), Data: fmt.Sprint(p.seeds.Spawned)}).SetNeed(Nest, p.random.Float64())
}

func (p *park) meddle() {
	a, player := pick(p, slices.Collect(p.Animals())), pick(p, slices.Collect(p.Players()))
	switch p.random.IntN(60) {
	case 0:
		p.Remove(a)
		p.spawn()
	case 1:
		p.GrowHabitat()
	case 2:
		player.Touch(a, 5*time.Second)
	case 3:
		player.Offer(a, "", 5*time.Second)
	case 4:
		p.RemovePlayer(player)
		p.AddPlayer(p.somewhere())
	case 5:
		a.Switch(pick(p, p.species))
	case 6, 7, 8, 9:
		p.AddResource(Resource{Tag: pick(p, []string{"food", "water", "perch", "nest_site"}), At: p.somewhere(), RadiusM: 3 * p.random.Float64()})
		p.RemoveResource(pick(p, slices.Collect(p.Resources())))
	case 10, 11, 12, 13:
		a.SetNeed(Need(p.random.IntN(needCount)), 0.9)
	}
}

// tell returns what has happened since it was last called, and how things stand.
func (p *park) tell() string {
	defer p.story.Reset()
	for a := range p.Animals() {
		fmt.Fprintln(&p.story, a.Data, a.at, a.needs, a.airborne)
	}
	return p.story.String()
}

func TestASaveAnywhereChangesNothing(t *testing.T) {
	species := fauna(newFixture(t))
	for seed := range uint64(7) {
		whole, cut, cuts := newPark(species, seed), newPark(species, seed), rand.New(rand.NewPCG(seed, 1))
		for step := range 400 {
			whole.meddle()
			cut.meddle()
			if step == 0 || cuts.IntN(12) == 0 {
				var err error
				cut.World, err = RestoreWorld(cut.config, cut.SaveWorld(nameOf), bySlug(species...))
				if err != nil {
					t.Fatal(err)
				}
			}
			whole.Step(time.Second)
			cut.Step(time.Second)
			if want, got := whole.tell(), cut.tell(); got != want {
				t.Fatalf("seed %d: the runs part at step %d:\n%s\nwant\n%s", seed, step, got, want)
			}
		}
		for id := range whole.land.end {
			if whole.land.has(id) {
				r := whole.land.resource(id)
				if cut.land.place(cut.land.find(r.Tag, r.At)) != whole.land.place(whole.land.find(r.Tag, r.At)) {
					t.Fatalf("seed %d: the stocks of %v differ", seed, r)
				}
			}
		}
	}
}

func TestAHandoverToAnotherClockChangesNothing(t *testing.T) {
	species := fauna(newFixture(t))
	for seed := uint64(1); seed < 12; seed += 3 { // none dozes, since turns go by each world's clock
		here, there := newPark(species, seed), newPark(species, seed)
		for range 25 * seed {
			here.Step(time.Second)
		}
		for a := range there.Animals() {
			there.Remove(a)
		}
		there.start = here.Time().Add(-time.Hour)
		there.Step(time.Hour)
		if _, err := there.Restore(here.Save(nameOf, here.animals...), bySlug(species...)); err != nil {
			t.Fatal(err)
		}
		here.story.Reset()
		for step := range 200 {
			here.Step(time.Second)
			there.Step(time.Second)
			if want, got := here.tell(), there.tell(); got != want {
				t.Fatalf("seed %d: the runs part at step %d:\n%s\nwant\n%s", seed, step, got, want)
			}
		}
	}
}

const (
	henRecord = brisk + "vocalizations: [{call_id: song, cooldown_s: 100}]\nseasonal: {phases: [{name: summer, start: 06-01, end: 08-31}]}\n"
	henTree   = "{sequence: [{act: {do: sing}}, {succeeder: {timeout_s: 90, child: {act: {do: build_nest}}}}, {act: {do: incubate}}]}"
)

// nestingHen has built a nest at [5, 0]. It sings again in 20 s, and begins to incubate in 11.
func nestingHen(t *testing.T) (*fixture, *Animal) {
	f := newFixture(t)
	f.resource("nest_site", 5, 0)
	hen := f.animal(henRecord, henTree)
	hen.Data = "hen"
	hen.SetNeed(Nest, 0.6)
	hen.Brain().Set("eggs", 3)
	f.AddPlayer(Position{X: 500}).Touch(hen, time.Hour)
	f.run(80)
	return f, hen
}

// kept returns a fresh save, and the file of each version as it was first written.
func kept(t *testing.T, name string, version int, fresh []byte) map[string][]byte {
	saves := map[string][]byte{"fresh": fresh}
	for v := 1; v <= version; v++ {
		path := fmt.Sprintf("testdata/%s-v%d.save", name, v)
		data, err := os.ReadFile(path)
		if os.IsNotExist(err) && *update && v == version {
			data, err = fresh, os.WriteFile(path, fresh, 0o644)
		}
		saves[path] = data
		if err != nil {
			t.Fatal(err)
		}
	}
	return saves
}

func (f *fixture) wantHenToGoOn(hen *Animal) {
	f.t.Helper()
	if hen.Data != "hen" || hen.Brain().Get("eggs") != 3.0 || hen.Need(Nest) == 0 {
		f.t.Errorf("%v has %v eggs, and its need to nest is %v", hen.Data, hen.Brain().Get("eggs"), hen.Need(Nest))
	}
	f.run(11)
	f.wantWithin("events before its timers end", float64(len(f.events)), 0, 0)
	f.run(1)
	f.wantDoing(hen, "incubate")
	f.run(10)
	f.wantAt(hen, 5, 0)
	f.wantWithin("songs", float64(f.count(CallEvent, "song")), 1, 1)
}

func TestAnAnimalIsHandedOver(t *testing.T) {
	f, hen := nestingHen(t)
	for _, data := range kept(t, "hen", animalsFormat.Version, f.Save(nameOf, hen, hen)) {
		there := newFixture(t)
		there.resource("nest_site", 4, 0)
		there.resource("nest_site", 5, 0)
		there.run(1000)
		animals, err := there.Restore(data, bySlug(hen.Species()))
		if err != nil || len(animals) != 1 {
			t.Fatalf("%d animals, %v", len(animals), err)
		}
		there.wantHenToGoOn(animals[0])
	}
}

func TestAWorldGoesOn(t *testing.T) {
	f, hen := nestingHen(t)
	for _, data := range kept(t, "world", worldFormat.Version, f.SaveWorld(nameOf)) {
		later := &fixture{t: t}
		var err error
		if later.World, err = RestoreWorld(Config{Host: Host{Event: later.note}}, data, bySlug(hen.Species())); err != nil {
			t.Fatal(err)
		}
		later.wantHenToGoOn(later.animals[0])
		if now := later.Time().Format(time.RFC3339); now != "2026-06-21T12:01:42Z" || !later.animals[0].touched {
			t.Errorf("it is %s; touched: %v", now, later.animals[0].touched)
		}
	}
}

func TestARestoreThatFailsAddsNothing(t *testing.T) {
	f, hen := nestingHen(t)
	data, w := f.Save(nameOf, hen), NewWorld(Config{})
	altered := func(change func(*savedAnimal)) []byte {
		var s savedAnimals
		if err := animalsFormat.Open(data, &s); err != nil {
			t.Fatal(err)
		}
		change(&s.Animals[0])
		return animalsFormat.Seal(&s)
	}
	for want, bad := range map[string][]byte{
		`no species "species-1"`: data, "cut off": data[:len(data)-9], "not an instinct/animals": f.SaveWorld(nil),
		"do not fit": altered(func(s *savedAnimal) { s.Places[0] = 9 }), "damaged": altered(func(s *savedAnimal) { s.Day = 199 }),
	} {
		if _, err := w.Restore(bad, Restore{}); err == nil || !strings.Contains(err.Error(), want) || len(w.animals) > 0 {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
