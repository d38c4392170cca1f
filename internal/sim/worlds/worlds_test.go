package worlds

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
)

type probeScenario struct {
	sim.Scenario
	Spawns []struct {
		sim.Spawn
		Species string `json:"species"`
	} `json:"spawns"`
}

type probeRecord struct {
	_      struct{} `shape:"open"`
	Traits struct {
		MassKG float64 `json:"mass_kg"`
		Flight bool    `json:"flight"`
	} `json:"traits"`
}

// probe stands in for the worlds, and returns the text of the documents that reach it.
func probe(t *testing.T) *strings.Builder {
	var seen strings.Builder
	kind := *Named("wildlife").Records
	kind.Shape = shape.Of(reflect.TypeFor[probeRecord]())
	world := &sim.Definition{Name: "wildlife", Scenario: shape.Of(reflect.TypeFor[probeScenario]()), Records: &kind}
	world.Open = func(source *sim.Source) *sim.Run {
		seen.WriteString(source.Root.String())
		for _, spawn := range source.Root.Get("spawns").Each() {
			if record, ok := source.Use(&kind, spawn.Get("species")); ok {
				seen.WriteString(record.File.Root.String())
			}
		}
		return &sim.Run{}
	}
	Builtin() // which is made once, and must be that of the real worlds
	before := known
	known = []*sim.Definition{world, Named("combat")}
	t.Cleanup(func() { known = before })
	return &seen
}

func writePack(t *testing.T, more map[string]string) {
	t.Chdir(t.TempDir())
	files := map[string]string{
		"p/species/fox/species.json": `{"format": "instinct/species", "slug": "fox", "traits": {"mass_kg": 6}}`,
		"p/species/owl/species.json": `{"format": "instinct/species", "slug": "owl"}`,
		"p/scenarios/s.yaml": "format: instinct/scenario\nworld: wildlife\nduration_s: 5\n" +
			"spawns: [{species: fox}, {species: parus-major, id: tit}]",
	}
	for _, set := range []map[string]string{files, more} {
		for name, text := range set {
			if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func mustFind(t *testing.T, name string) *Target {
	t.Helper()
	target, err := Find(name, "")
	if err != nil {
		t.Fatal(err)
	}
	return target
}

func openWith(t *testing.T, target *Target, settings ...string) document.Findings {
	t.Helper()
	var overrides []Override
	for _, setting := range settings {
		override, err := ParseOverride(setting)
		if err != nil {
			t.Fatal(err)
		}
		overrides = append(overrides, override)
	}
	run, findings := target.Open(overrides, 1)
	if (run == nil) != findings.HasErrors() {
		t.Errorf("got the run %v with the findings %v", run, findings)
	}
	return findings
}

func TestOverrides(t *testing.T) {
	seen := probe(t)
	writePack(t, nil)
	target := mustFind(t, "p/scenarios/s.yaml")
	for setting, want := range map[string]string{
		"duration_s=9":                          "duration_s: 9",
		"size_m.1=50":                           "size_m: [1000, 50]",
		"name=1.50":                             `name: "1.50"`,
		"spawns.fox.count=3":                    `{species: "fox", count: 3}`,
		"spawns.1.at=[1, 2]":                    `id: "tit", at: [1, 2]`,
		"spawns.tit.params.flee_m=4":            "params: {flee_m: 4}",
		"species.fox.traits.flight=true":        "{mass_kg: 6, flight: true}",
		"species.parus-major.traits.mass_kg=77": "mass_kg: 77",
	} {
		seen.Reset()
		if findings := openWith(t, target, setting); len(findings) > 0 || !strings.Contains(seen.String(), want) {
			t.Errorf("%s gave %v and %s", setting, findings, seen)
		}
		seen.Reset()
		if findings := openWith(t, target); len(findings) > 0 || strings.Contains(seen.String(), want) {
			t.Errorf("%s is still there in the next run", setting)
		}
	}
}

func TestBadPaths(t *testing.T) {
	probe(t)
	writePack(t, nil)
	for setting, want := range map[string]string{
		"duraton_s=9":                  `--set duraton_s: error: a scenario has no "duraton_s"; did you mean "duration_s"?`,
		"specis.fox.traits.mass_kg=1":  `did you mean "species"?`,
		"spawns.fix.count=3":           `spawns has no item "fix"; did you mean "fox"?`,
		"spawns.2.count=3":             `spawns has no item "2"`,
		"spawns.fox.cuont=3":           `did you mean "count"?`,
		"obstacles.0.radius=3":         `obstacles has no item "0"`,
		"duration_s.x=3":               `which has no "x"`,
		"species.fix.traits.mass_kg=1": `did you mean "fox"?`,
		"species.fox.traits.mas_kg=1":  `did you mean "mass_kg"?`,
		"species.fox=1":                "needs a name and a key",
		"creatures.boss.name=x":        `there is no creature "boss"`,
		"species.owl.traits.mass_kg=1": "warning: this changes nothing",
	} {
		if got := openWith(t, mustFind(t, "p/scenarios/s.yaml"), setting).Error(); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", setting, got, want)
		}
	}
}

func TestTargetsWithoutScenario(t *testing.T) {
	seen := probe(t)
	writePack(t, nil)
	for name, want := range map[string]string{
		"p":                          `spawns: [{species: "fox"}, {species: "owl"}]`,
		"p/species/owl":              `spawns: [{species: "owl"}]`,
		"p/species/fox/species.json": `spawns: [{species: "fox"}]`,
	} {
		seen.Reset()
		if findings := openWith(t, mustFind(t, name)); len(findings) > 0 || !strings.Contains(seen.String(), want) {
			t.Errorf("%s gave %v and %s", name, findings, seen)
		}
	}
}

func TestUnreadableFileStopsOnlyRunsThatUseIt(t *testing.T) {
	probe(t)
	for _, c := range []struct {
		broken, target string
		want           document.Severity
	}{
		{"p/species/owl/species.json", "p/scenarios/s.yaml", document.Warning},
		{"p/species/owl/species.json", "p", document.Error},
		{"p/species/owl/species.json", "p/species/owl/species.json", document.Error},
		{"p/species/fox/species.json", "p/scenarios/s.yaml", document.Error},
		{"p/species/parus-major/species.json", "p/scenarios/s.yaml", document.Error}, // not the built-in one instead
		{"p/scenarios/s.yaml", "p/scenarios/s.yaml", document.Error},
	} {
		writePack(t, map[string]string{c.broken: `{"format": `})
		findings := openWith(t, mustFind(t, c.target))
		if len(findings) != 1 || findings[0].Severity != c.want || findings[0].Pos.FileName() != filepath.FromSlash(c.broken) {
			t.Errorf("%s with %s broken gave %v", c.target, c.broken, findings)
		}
	}
}
