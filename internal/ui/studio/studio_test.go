package studio

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/wire"
)

func open(t *testing.T, name string) *Studio {
	t.Helper()
	s, findings, err := New(Config{Name: name, Workers: 1})
	if s == nil {
		t.Fatal(findings, err)
	}
	return s
}

// must carries out a command, and waits for any seek.
func (s *Studio) must(t *testing.T, c wire.Command) string {
	t.Helper()
	answer, err := s.do(c)
	if err != nil {
		t.Fatal(err)
	}
	s.catchUp(time.Hour)
	return answer
}

func (s *Studio) goTo(t *testing.T, seconds float64) {
	s.must(t, wire.Command{Do: "seek", Value: seconds})
}

func (s *Studio) look(agent string) *page.Frame {
	s.frame(wire.Query{Agent: agent})
	s.catchUp(time.Hour)
	return s.frame(wire.Query{Agent: agent})
}

func summary(s *Studio) string {
	data, _ := json.Marshal(s.run.World.Summary())
	return string(data)
}

func TestGoingBackShowsWhatWasThere(t *testing.T) {
	for name, agent := range map[string]string{"dungeon": "tank-1", "garden": "hedgehog"} {
		s, random := open(t, name), rand.New(rand.NewPCG(1, 2))
		s.look(agent)
		var seen []*page.Frame
		for i := range 12 {
			s.goTo(t, float64(10*i+7))
			if i%3 == 0 {
				s.history.take(s)
			}
			seen = append(seen, s.look(agent))
		}
		for _, i := range random.Perm(len(seen)) {
			s.goTo(t, seen[i].T)
			got, want := s.look(agent), seen[i]
			got.Selected.Log, want.Selected.Log = nil, nil
			if got.T != want.T || !reflect.DeepEqual(got.Figures, want.Figures) || !reflect.DeepEqual(got.Selected, want.Selected) || got.Selected.Why == nil {
				t.Fatalf("%s at %v s: got %+v\nwant %+v", name, want.T, got.Selected, want.Selected)
			}
		}
	}
}

const (
	yard = `format: instinct/scenario
world: combat
duration_s: 20
size_m: [100, 100]
spawns: [{creature: rat, count: 2, at: [0, 0], radius: 3}]
expect: [{event: death, count: {max: 0}}]`
	rat = `{format: instinct/creature, id: rat, abilities: [{id: bite, damage: 3}], ai: {behavior_tree: melee_aggressive}}`
)

func writeYard(t *testing.T) (write func(name, text string) string) {
	dir := t.TempDir()
	write = func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	write("rat.yaml", rat)
	return write
}

func TestAnExportPlaysWhatTheUserDid(t *testing.T) {
	write := writeYard(t)
	species := write("species.yaml", "{format: instinct/species, slug: 'yes', behavior: {program: fsm-forager-v1}}")
	for name, commands := range map[string][]wire.Command{
		write("yard.yaml", yard): {{Name: "move", To: &[2]float64{5, 0}}, {Name: "damage", Target: "rat-1", Value: 500.0}, {Name: "taunt", Target: "rat-2"}},
		species:                  {{Name: "offer", Target: "yes-1", Value: "12: #nut"}, {Name: "touch", Target: "yes-1"}},
	} {
		s := open(t, name)
		s.goTo(t, 3)
		id := s.must(t, wire.Command{Do: "join", To: &[2]float64{20, 0}})
		s.must(t, wire.Command{Do: "act", Agent: id, Name: "teleport", To: &[2]float64{-20, 0}})
		s.must(t, wire.Command{Do: "step", Ticks: -1}) // which takes that back
		for _, command := range commands {
			command.Do, command.Agent = "act", id
			s.must(t, command)
			s.must(t, wire.Command{Do: "step", Ticks: 9})
		}
		data, err := s.export()
		if err != nil || strings.Contains(string(data), "expect") || strings.Contains(string(data), "-20") {
			t.Fatalf("%v\n%s", err, data)
		}
		again := open(t, write("export.yaml", string(data)))
		again.goTo(t, s.look("").T)
		if summary(again) != summary(s) || s.world() == "combat" && !strings.Contains(summary(s), `"kills":1`) {
			t.Errorf("%s\ngives %s\nwant  %s", data, summary(again), summary(s))
		}
	}
}

func TestParamsBreakpointsAndRefusals(t *testing.T) {
	s := open(t, writeYard(t)("yard.yaml", yard))
	s.must(t, wire.Command{Do: "param", Agent: "rat-2", Name: "aggro_on_sight", Value: false})
	s.must(t, wire.Command{Do: "join", To: &[2]float64{10, 0}})
	s.must(t, wire.Command{Do: "break", Agent: "rat-1", Node: "In Range Attack"})
	s.goTo(t, 5)
	if s.look("rat-1").Selected.Target != "" {
		t.Fatal("it attacks on sight")
	}
	for want, c := range map[string]wire.Command{
		"must be":      {Do: "param", Agent: "rat-1", Name: "help_range", Value: -1.0},
		"did you mean": {Do: "param", Agent: "rat-1", Name: "help_rang", Value: 1.0},
		"field Amount": {Do: "act", Agent: "you", Name: "damage", Target: "rat-1"},
		"cannot":       {Do: "act", Agent: "you", Name: "offer"},
	} {
		if _, err := s.do(c); err == nil || !strings.Contains(err.Error(), want) || len(s.deeds) != 2 {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	s.must(t, wire.Command{Do: "param", Agent: "rat-2", Name: "aggro_on_sight", Value: true})
	s.must(t, wire.Command{Do: "play"})
	for i := 0; s.playing && i < 1000; i++ {
		s.advance(100 * time.Millisecond)
	}
	if f := s.look("rat-1"); f.T < 6 || f.T > 8 || f.Selected.Activity != "use_weighted_ability" || !strings.Contains(f.Playback.Notice, "In Range Attack") {
		t.Errorf("it stopped at %v s, doing %s: %s", f.T, f.Selected.Activity, f.Playback.Notice)
	}
}

func TestReloading(t *testing.T) {
	write := writeYard(t)
	s := open(t, write("yard.yaml", yard))
	s.must(t, wire.Command{Do: "join", To: &[2]float64{2, 0}})
	s.must(t, wire.Command{Do: "act", Agent: "you", Name: "damage", Target: "rat-1", Value: 50.0})
	s.goTo(t, 5)
	reload := func(name, text string) *page.Frame {
		write(name, text)
		s.Reload()
		return s.look("rat-1")
	}
	f := reload("rat.yaml", strings.Replace(rat, "melee_aggressive", "melee_aggresslve", 1))
	if found := f.Scene.Findings; len(found) != 1 || found[0].Code != "UnknownProgram" || !strings.Contains(found[0].Source, "aggresslve") || f.Selected.Target != "you" {
		t.Errorf("with a broken file: %+v", found)
	}
	f = reload("rat.yaml", strings.Replace(rat, "id: rat,", "id: rat, stats: {max_hp: 400},", 1))
	if hp := f.Selected.Panels[0].Rows[0].Value; hp != "200 of 400" || f.Selected.Target != "you" || len(f.Scene.Findings) > 0 {
		t.Errorf("with a changed creature, it has %s hit points", hp)
	}
	f = reload("yard.yaml", strings.Replace(yard, "count: 2", "count: 3", 1))
	if hp := f.Selected.Panels[0].Rows[0].Value; hp != "350 of 400" || !slices.Contains(f.Roster.IDs, "rat-3") || f.T < 5 {
		t.Errorf("with a changed scenario, it has %s hit points at %v s", hp, f.T)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	var h history
	megabytes := make([]byte, 3<<20)
	for ticks := range int64(5000) {
		h.furthest = ticks
		h.keep(checkpoint{ticks: ticks, snapshot: megabytes})
		h.marks.add(wire.Mark{T: float64(ticks), Event: "evade"}, false)
	}
	h.marks.add(wire.Mark{T: 5000, Event: "death"}, false)
	marks := h.marks.all
	if h.bytes() > mostSnapshotBytes || len(marks) > mostMarks || marks[len(marks)-1].Event != "death" || marks[1].T > 100 {
		t.Errorf("%d bytes and %d marks", h.bytes(), len(marks))
	}
	for ticks := int64(1); ticks < 5000; ticks++ {
		if gap := ticks - h.before(ticks).ticks; gap > 100+(5000-ticks)/4 {
			t.Fatalf("to reach tick %d takes %d", ticks, gap)
		}
	}
}
