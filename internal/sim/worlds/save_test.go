package worlds_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

var rounds = flag.Int("rounds", 1, "how many seeds TestCutAnywhere tries; above 1, with every scenario")

// sitting is a run with what it takes to save it.
type sitting struct {
	*sim.Run
	target    *worlds.Target
	overrides []worlds.Override
}

func begin(t *testing.T, name string, workers int, settings ...string) sitting {
	t.Helper()
	target, err := worlds.Find(name, "")
	if err != nil {
		t.Fatal(err)
	}
	s := sitting{target: target}
	for _, setting := range settings {
		override, err := worlds.ParseOverride(setting)
		if err != nil {
			t.Fatal(err)
		}
		s.overrides = append(s.overrides, override)
	}
	run, findings := target.Open(s.overrides, workers)
	s.Run = run
	if run == nil {
		t.Fatal(findings)
	}
	return s
}

// playTo plays up to a tick, or to the end for -1, and returns the events.
func (s sitting) playTo(t *testing.T, tick int) string {
	t.Helper()
	var events strings.Builder
	log := sim.NewEventWriter(&events)
	s.Log.Observe(log.Write)
	for !s.Done() && int(s.Now()/s.Step) != tick {
		s.Tick()
	}
	if err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	return events.String()
}

func (s sitting) saveTo(t *testing.T, path string) string {
	t.Helper()
	if err := os.WriteFile(path, s.target.Save(s.Run, s.overrides), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// summaries returns both the readable one and the JSON.
func (s sitting) summaries(t *testing.T) string {
	t.Helper()
	var text strings.Builder
	if err := s.World.Describe(&text); err != nil {
		t.Fatal(err)
	}
	var streamed strings.Builder
	whole, err := json.Marshal(s.World.Summary())
	err = cmp.Or(err, s.WriteSummary(&streamed, nil))
	if err != nil || streamed.String() != string(whole)+"\n" {
		t.Fatalf("WriteSummary differs from Summary: %v", err)
	}
	return text.String() + strings.ReplaceAll(string(whole), "{", "\n{")
}

func wantSame(t *testing.T, what, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\nthe end", "\n"), strings.Split(want+"\nthe end", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s: line %d is\n%s\nwant\n%s", what, i+1, gotLines[i], wantLines[i])
		}
	}
}

// cutAnywhere plays a scenario whole, and again through a file at tick 0, at its end and in between.
func cutAnywhere(t *testing.T, random *rand.Rand, name string, settings ...string) {
	settings = append(slices.Clone(settings), fmt.Sprint("seed=", random.IntN(1000)))
	whole := begin(t, name, 1, settings...)
	want := whole.playTo(t, -1)
	ticks := int(whole.Now() / whole.Step)
	cuts := []int{0, ticks}
	for range 6 {
		cuts = append(cuts, random.IntN(ticks))
	}
	slices.Sort(cuts)
	part, got, path := begin(t, name, 1, settings...), "", filepath.Join(t.TempDir(), "run")
	for i, cut := range cuts {
		got += part.playTo(t, cut)
		part = begin(t, part.saveTo(t, path), 1+i%2)
	}
	what := fmt.Sprint(settings, " cut at ", cuts)
	wantSame(t, "the events of "+what, got, want)
	wantSame(t, "the summary of "+what, part.summaries(t), whole.summaries(t))
	if !bytes.Equal(part.Snapshot(), whole.Snapshot()) {
		t.Errorf("%s ends in another state", what)
	}
}

func TestCutAnywhere(t *testing.T) {
	rules, err := filepath.Glob("../arena/testdata/*/scenarios/*/*.yaml")
	more, _ := filepath.Glob("../arena/testdata/*/scenarios/*.yaml")
	rules = append(rules, more...)
	if err != nil || len(rules) < 20 {
		t.Fatalf("found %d scenarios: %v", len(rules), err)
	}
	cases := [][]string{
		{"raid", "duration_s=150", "players.*.miss_chance=0.2"},
		{"dungeon", "duration_s=200"},
		{"garden", "duration_s=30000", "dt_s=10"},
		{"marsh", "duration_s=5000", "spawns.vole.replace_after_s=900"},
		{"marsh", "duration_s=40000", "dt_s=20", "resources=[]"}, // all starve
		{"testdata/save/fight.yaml"},
		{"testdata/save/fight.yaml", "doze={beyond_m: 30, every_s: 1}"},
		{"testdata/save/walk.yaml"},
		{"testdata/save/walk.yaml", "doze={beyond_m: 20, every_s: 7}"},
		{"testdata/save/vole/species.json", "duration_s=600"},
	}
	for i, n := range rand.New(rand.NewPCG(1, 1)).Perm(len(rules)) {
		if i < 6 || *rounds > 1 {
			cases = append(cases, []string{rules[n]})
		}
	}
	if *rounds > 1 {
		for _, name := range worlds.BuiltinNames() {
			cases = append(cases, []string{name})
		}
	}
	for i, c := range cases {
		t.Run(filepath.Base(c[0]), func(t *testing.T) {
			t.Parallel()
			for round := range *rounds {
				cutAnywhere(t, rand.New(rand.NewPCG(uint64(i), uint64(round))), c[0], c[1:]...)
			}
		})
	}
}

// A snapshot goes into a run of changed creatures, which then play by their new values.
func TestSnapshotOntoChangedPack(t *testing.T) {
	for name, change := range map[string]string{
		"testdata/save/fight.yaml": "creatures.mite.ai.behavior_tree=stationary_passive",
		"testdata/save/walk.yaml":  "species.parus-major.behavior={program: fsm-forager-v1}",
	} {
		first := begin(t, name, 1)
		first.playTo(t, 150)
		snapshot, then := first.Snapshot(), first.summaries(t)
		same, changed := begin(t, name, 1), begin(t, name, 1, change)
		for _, s := range []sitting{same, changed} {
			if err := s.Restore(snapshot); err != nil || s.Now() != first.Now() {
				t.Fatalf("%s is at %v: %v", name, s.Now(), err)
			}
		}
		wantSame(t, name, same.summaries(t), then)
		want := first.playTo(t, -1)
		wantSame(t, name, same.playTo(t, -1), want)
		if got := changed.playTo(t, -1); got == want || got == "" || strings.Contains(got, `{"t":0,`) {
			t.Errorf("with %s the rest is:\n%.500s", change, got)
		}
	}
}

func TestSnapshotOfAnotherScenario(t *testing.T) {
	const fight = "testdata/save/fight.yaml"
	snapshot := begin(t, fight, 1).Snapshot()
	begun := begin(t, fight, 1)
	begun.Tick()
	for i, c := range []struct {
		into sitting
		want string
	}{
		{begun, "has not begun"},
		{begin(t, "testdata/save/walk.yaml", 1), `of the world "combat"`},
		{begin(t, fight, 1, "dt_s=0.2"), "ticks of 100ms"},
		{begin(t, fight, 1, "spawns.hound.count=9"), "other creatures or players"},
		{begin(t, fight, 1, "spawns.hound.id=dog"), "other creatures or players"},
	} {
		if err := c.into.Restore(snapshot); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("case %d: got %v, want %q", i, err, c.want)
		}
	}
}

func TestDamagedSaves(t *testing.T) {
	whole, err := os.ReadFile("testdata/combat-1.save")
	if err != nil {
		t.Fatal(err)
	}
	flipped := slices.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for want, files := range map[string][][]byte{
		"version 9, and this release reads up to": {bytes.Replace(whole, []byte("run 1"), []byte("run 9"), 1)},
		"cut off or damaged":                      {whole[:1], whole[:13], whole[:15], whole[:len(whole)/2], whole[:len(whole)-1], flipped},
		"damaged":                                 {whole[3:], slices.Concat([]byte("\x00"), whole[1:]), bytes.Replace(whole, []byte("/run"), []byte("/ran"), 1)},
	} {
		for _, data := range files {
			path := filepath.Join(t.TempDir(), "run.yaml")
			if err := os.WriteFile(path, data, 0o600); err != nil {
				t.Fatal(err)
			}
			target, err := worlds.Find(path, "")
			if err != nil {
				t.Fatal(err)
			}
			if run, findings := target.Open(nil, 1); run != nil || !strings.Contains(findings.Error(), want) {
				t.Errorf("%d bytes gave %v, want %q", len(data), findings, want)
			}
		}
	}
}

// These files are never written again: every release must go on from them.
func TestSavesOfEachVersion(t *testing.T) {
	for name, event := range map[string]string{
		"testdata/combat-1.save": `"event":"damage"`, "testdata/wildlife-1.save": `"event":"action"`,
		"testdata/combat-2.save": `"event":"damage"`, "testdata/wildlife-2.save": `"event":"action"`,
	} {
		s := begin(t, name, 1)
		from := s.Now()
		events := s.playTo(t, -1)
		if from == 0 || s.Now() <= from || !strings.Contains(events, event) || !strings.Contains(events, `"agent":"ann","event":"despawn"`) {
			t.Errorf("%s played from %v to %v:\n%.500s", name, from, s.Now(), events)
		}
	}
}

// The adds of a long fight are counted, and neither the run nor its save grows with them.
func TestAddsWithoutEnd(t *testing.T) {
	const name = "testdata/save/swarm.yaml"
	s := begin(t, name, 1)
	events := s.playTo(t, 1500)
	agents, size := len(s.Agents()), len(s.Snapshot())
	events += s.playTo(t, -1)
	if len(s.Agents()) > agents+20 || len(s.Snapshot()) > size*11/10 {
		t.Errorf("%d agents in %d bytes became %d in %d", agents, size, len(s.Agents()), len(s.Snapshot()))
	}
	spawned := strings.Count(events, `"event":"spawn","kind":"mite"`)
	if text := s.summaries(t); spawned < 2500 || !strings.Contains(text, fmt.Sprintf("mite ×%d ", spawned)) || !strings.Contains(text, "more_adds") {
		t.Errorf("%d were spawned:\n%.6000s", spawned, text)
	}
	cutAnywhere(t, rand.New(rand.NewPCG(1, 2)), name)
}

func TestASaveWithItsStartWipedIsKnownByItsName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.save")
	for text, want := range map[string]bool{string(make([]byte, 512)) + "rest": true, "format: instinct/scenario": false} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if worlds.IsSave(path) != want {
			t.Errorf("%.30q is a save: %v", text, !want)
		}
	}
}
