package species

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

func decode(text string) (*Record, document.Findings) {
	var report document.Report
	const name = "species/vole/species.yaml"
	record := Decode(pack.Parse(name, name, []byte("format: instinct/species\n"+text)), &report)
	return record, report.Findings()
}

func withPhases(t *testing.T, phases string) *Record {
	t.Helper()
	record, findings := decode("behavior: {program: p, params: {a: 1}}\nseasonal: {phases: " + phases + "}")
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	return record
}

func TestDefaults(t *testing.T) {
	r, findings := decode("behavior: {program: p}\ntraits: {mass_kg: null, skin: Fur}\nhabitat: null\nvocalizations: [{call_id: peep}]")
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	if r.Slug != "vole" || r.Name() != "vole" || r.Traits.MassKg != 1 || r.Vocalizations[0].DurationS != [2]float64{2, 2} {
		t.Errorf("got %+v", r)
	}
}

func TestFindings(t *testing.T) {
	const program = "behavior: {program: p}\n"
	phase := func(fields string) string { return program + "seasonal: {phases: [{" + fields + "}]}" }
	for _, c := range []struct{ text, code, says string }{
		{"slug: x", "MissingField", "behavior"},
		{"behavior: {program: 3}", "WrongType", "program"},
		{"behavior: {program: p, params: [1]}", "WrongType", "params"},
		{program + "traits: {mass_kg: -1}", "ValueOutOfRange", "mass_kg"},
		{program + "traits: {mass_kgs: 1}", "NearMissKey", `"mass_kg"`},
		{phase("name: a, start: 02-30, end: 03-01"), "ValueOutOfRange", "02-30"},
		{phase("name: a, start: 02-01, end: 03-01, behaviour_params: {}"), "NearMissKey", `"behavior_params"`},
		{phase("name: hibernation, start: 02-01, end: 03-01"), "NearMissPhase", `"dormancy"`},
		{phase("name: Absent, start: 02-01, end: 03-01"), "NearMissPhase", `"absent"`},
		{program + "seasonal: {phases: [" + strings.Repeat("{name: a, start: 01-01, end: 01-02},", 65) + "]}", "LimitExceeded", "64"},
	} {
		_, findings := decode(c.text)
		if len(findings) != 1 || findings[0].Code != c.code || !strings.Contains(findings[0].Text(), c.says) || findings[0].Pos.Line == 0 {
			t.Errorf("%.80s: got %v, want %s about %s", c.text, findings, c.code, c.says)
		}
	}
}

func TestPhasesOn(t *testing.T) {
	r := withPhases(t, `[{name: winter, start: 11-01, end: 02-28}, {name: breeding, start: 03-01, end: 03-31, region: GB},
  {name: moult, start: 03-31, end: 03-31, fraction: 0.5}]`)
	for _, c := range []struct {
		day    Day
		region string
		rank   float64
		want   PhaseSet
	}{
		{1031, "", 0, 0}, {1101, "", 0, 1}, {101, "", 0, 1}, {229, "", 0, 1}, {301, "", 0, 0},
		{301, "GB", 0, 2}, {301, "gb-ENG", 0, 2}, {301, "GBR", 0, 0}, {331, "GB", 0.4, 6}, {331, "GB", 0.5, 2}, {401, "GB", 0, 0},
	} {
		if got := r.PhasesOn(c.day, c.region, c.rank); got != c.want {
			t.Errorf("%+v: got %b", c, got)
		}
	}
}

func TestParamSetsHoldAllThatCanBeActive(t *testing.T) {
	r := withPhases(t, `[{name: a, start: 12-01, end: 03-31, behavior_params: {a: 2}},
  {name: b, start: 03-01, end: 05-31, region: GB, behavior_params: {a: 3}},
  {name: c, start: 03-01, end: 05-31, region: GB-SCT, fraction: 0.3, behavior_params: {a: 4}},
  {name: d, start: 01-01, end: 12-31, region: SE, fraction: 0.6, behavior_params: {a: 5}}, {name: e, start: 01-01, end: 06-30}]`)
	var want []PhaseSet
	for _, day := range []Day{115, 315, 415, 715} {
		for _, region := range []string{"", "GB", "GB-ENG", "GB-SCT", "SE", "FR"} {
			for _, rank := range []float64{0, 0.4, 0.9} {
				want = append(want, r.PhasesOn(day, region, rank)&r.PhasesWithParams())
			}
		}
	}
	slices.Sort(want)
	if got, want := r.ParamSets(), slices.Compact(want); !slices.Equal(got, want) {
		t.Errorf("got %b, want %b", got, want)
	}
	if layers := r.Use(0b11).Layers; len(layers) != 3 || layers[2].Get("a").Number != 3 {
		t.Errorf("the layers are %v", layers)
	}
}

func TestCorpusHasNoFindings(t *testing.T) {
	const dir = "../../../../shared/corpus"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no corpus at ../shared/corpus")
	}
	var report document.Report
	files := pack.Load(os.DirFS(dir), dir).Files(pack.Species)
	for _, file := range files {
		Decode(file, &report)
	}
	if findings := report.Findings(); len(files) == 0 || len(findings) > 0 {
		t.Errorf("%d species: %v", len(files), findings)
	}
}
