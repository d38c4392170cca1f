package wildlife

import (
	"fmt"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
)

// fixture is a world at noon in June whose events are kept.
type fixture struct {
	*World
	t          testing.TB
	vocabulary *instinct.Vocabulary[*Animal]
	events     []Event
	loaded     int
}

func newFixture(t testing.TB, changes ...func(*Config)) *fixture {
	f := &fixture{t: t, vocabulary: NewVocabulary()}
	config := Config{
		Seed: 1, Start: time.Date(2026, time.June, 21, 12, 0, 0, 0, time.UTC), Location: Location{LatDeg: 51.5},
		Host: Host{Event: f.note},
	}
	for _, change := range changes {
		change(&config)
	}
	f.World = NewWorld(config)
	return f
}

func (f *fixture) note(e Event) { f.events = append(f.events, e) }

func startingAt(month time.Month, day, hour, minute int) func(*Config) {
	return func(c *Config) { c.Start = time.Date(2026, month, day, hour, minute, 0, 0, time.UTC) }
}

// species loads a record, given as YAML lines, that runs a tree with this root.
// More keys of the program may follow the root.
func (f *fixture) species(record, root string) *Species {
	f.t.Helper()
	return f.load("behavior: {program: own}\n"+record, root)
}

// load loads a whole record under the next slug, with the root of its own tree if it has one.
func (f *fixture) load(record string, root ...string) *Species {
	f.t.Helper()
	f.loaded++
	slug := fmt.Sprint("species-", f.loaded)
	s, err := LoadSpecies(f.vocabulary, f.pack(slug, record, root...), slug)
	if err != nil {
		f.t.Fatal(err)
	}
	return s
}

func (f *fixture) pack(slug, record string, root ...string) *instinct.Pack {
	f.t.Helper()
	files := fstest.MapFS{"species.yaml": {Data: []byte("format: instinct/species\nslug: " + slug + "\n" + record)}}
	if root != nil {
		files["own.yaml"] = &fstest.MapFile{Data: []byte("format: instinct/behavior\nschema_version: 1\nid: own\nkind: bt\nroot: " + root[0])}
	}
	pack, err := instinct.Load(files)
	if err != nil {
		f.t.Fatal(err)
	}
	return pack
}

// animal spawns an animal of a new species at the origin.
func (f *fixture) animal(record, root string) *Animal {
	f.t.Helper()
	return f.Spawn(f.species(record, root), Spawn{})
}

func (f *fixture) resource(tag string, x, y float64) {
	f.AddResource(Resource{Tag: tag, At: Position{X: x, Y: y}})
}

func (f *fixture) run(seconds int) {
	for range seconds {
		f.Step(time.Second)
	}
}

func (f *fixture) count(kind EventKind, name string) int {
	n := 0
	for _, e := range f.events {
		if e.Kind == kind && e.Name == name {
			n++
		}
	}
	return n
}

func (f *fixture) wantAt(a *Animal, x, y float64) {
	f.t.Helper()
	if a.at.distance(Position{X: x, Y: y}) > reachM {
		f.t.Errorf("it is at %v, want [%v %v]", a.at, x, y)
	}
}

func (f *fixture) wantDoing(a *Animal, activity string) {
	f.t.Helper()
	if a.Activity() != activity {
		f.t.Errorf("its activity is %q, want %q", a.Activity(), activity)
	}
}

func (f *fixture) wantWithin(what string, got, low, high float64) {
	f.t.Helper()
	if !(got >= low && got <= high) {
		f.t.Errorf("%s is %v, want %v to %v", what, got, low, high)
	}
}

// orIdle is a tree that tries an action, and idles if it fails.
func orIdle(action string) string {
	return "{selector: [{act: {do: " + action + "}}, {act: {do: idle}}]}"
}

// when is a tree that does an action while a condition holds, and else follows a tree.
func when(condition, action, otherwise string) string {
	return "{selector: [{sequence: [{cond: " + condition + "}, {act: {do: " + action + "}}]}, " + otherwise + "]}"
}

const (
	idles = "{act: {do: idle}}"
	bird  = "traits: {mass_kg: 0.02, flight: Powered, speed_ms: {fly: 10, walk: 0.5}}\n"
	brisk = "traits: {speed_ms: {walk: 1, gallop: 10}}\n"
)
