package wildlife

import (
	"strings"
	"testing"

	"github.com/instinct/instinct"
)

const ownProgram = "behavior: {program: own}\n"

// change gives an animal another species, live or by way of a save.
func (f *fixture) change(a *Animal, to *Species, bySave bool) *Animal {
	f.t.Helper()
	f.events = nil
	if !bySave {
		a.Switch(to)
		return a
	}
	var err error
	if f.World, err = RestoreWorld(Config{Host: f.host}, f.SaveWorld(nameOf), bySlug(to)); err != nil {
		f.t.Fatal(err)
	}
	return f.animals[0]
}

func TestReloadKeepsWhatIsUnchanged(t *testing.T) {
	for _, bySave := range []bool{false, true} {
		f, hen := nestingHen(t)
		old := hen.Species()
		if same, err := old.Reload(f.pack(old.Slug(), ownProgram, "{act: {do: incubat}}")); same != old || err == nil || !strings.Contains(err.Error(), "own.yaml:5:") {
			t.Fatalf("a broken file gives %v", err)
		}
		record := strings.Replace(henRecord, "phases: [", "phases: [{name: winter, start: 12-01, end: 02-28}, ", 1)
		fresh, err := old.Reload(f.pack(old.Slug(), ownProgram+record, when("{threat_within_m: 5}", "flee", henTree)))
		if err != nil {
			t.Fatal(err)
		}
		f.wantHenToGoOn(f.change(hen, fresh, bySave))
		if len(f.populations) != 1 || f.populations[0].species != fresh {
			t.Errorf("by a save: %v; the old species is still held", bySave)
		}
	}
}

func TestReloadHaltsWhatIsReplaced(t *testing.T) {
	for _, bySave := range []bool{false, true} {
		f, halts := newFixture(t), 0
		f.vocabulary.Action("dig", action{
			Kind: instinct.Durative,
			Tick: func(*Animal, instinct.Call) instinct.Status { return instinct.Running },
			Halt: func(a *Animal, _ instinct.Call) { a.After(func(*Animal) { halts++ }) },
		})
		a := f.animal("seasonal: {phases: [{name: rut, start: 06-01, end: 06-30}]}", when("{month_in: [6]}", "dig", orIdle("eat_nearest")))
		f.run(10)
		const seasons = "seasonal: {phases: [{name: rut, start: 09-01, end: 09-30}, {name: moult, start: 06-01, end: 06-30}]}"
		fresh, err := a.Species().Reload(f.pack(a.Species().Slug(), ownProgram+seasons, idles))
		if err != nil {
			t.Fatal(err)
		}
		a = f.change(a, fresh, bySave)
		f.run(2)
		f.wantDoing(a, "idle")
		f.wantWithin("halts", float64(halts), 1, 1)
		f.wantWithin("a hunger that nothing lowers", a.Need(Hunger), 0, 0)
		if len(f.events) != 3 || f.events[0] != (Event{Animal: a, Kind: SeasonEvent, Name: "rut", Active: false}) || f.events[1] != (Event{Animal: a, Kind: SeasonEvent, Name: "moult", Active: true}) {
			t.Errorf("by a save: %v; the events are %v", bySave, f.events)
		}
	}
}
