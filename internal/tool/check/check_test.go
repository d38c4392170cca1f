package check

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/vocab"
	"github.com/instinct/instinct/wildlife"
)

const sunny = `id: sunny
kind: bt
params: {lo: 0, hi: 50}
root: {cond: {sun_elevation_between_deg: ["${lo}", "${hi}"]}}
`

func vole(rest string) string { return "format: instinct/species\n" + rest }

func TestFindings(t *testing.T) {
	type files = map[string]string
	for name, c := range map[string]struct {
		files files
		want  []string
	}{
		"a fault in a subtree that an override causes points at the override": {
			files{"sunny.yaml": sunny, "top.yaml": "{id: top, kind: bt, root: {subtree: sunny}}", "v/species.yaml": vole("behavior: {program: top,\n  params: {hi: 95}}")},
			[]string{"v/species.yaml:3:16 SunElevationOutOfRange"},
		},
		"phases that are wrong only together": {
			files{"sunny.yaml": sunny, "v/species.yaml": vole(`behavior: {program: sunny}
seasonal:
  phases:
    - {name: a, start: 12-01, end: 01-10, behavior_params: {lo: 30}}
    - {name: b, start: 01-10, end: 03-01, behavior_params: {hi: 20}}`)},
			[]string{"v/species.yaml:6:65 SunElevationOrder"},
		},
		"the same phases, apart": {
			files{"sunny.yaml": sunny, "v/species.yaml": vole(`behavior: {program: sunny}
seasonal:
  phases:
    - {name: a, start: 12-01, end: 01-09, behavior_params: {lo: 30}}
    - {name: b, start: 01-10, end: 03-01, behavior_params: {hi: 20}}`)}, nil,
		},
		"a fault in a shared program comes once": {
			files{"p.yaml": "{id: p, kind: bt, root: {cond: {chance: 2}}}", "a/species.yaml": vole("behavior: {program: p}"), "b/species.yaml": vole("behavior: {program: p}")},
			[]string{"p.yaml:1:41 ChanceOutOfRange"},
		},
		"a bad record still has its params checked": {
			files{"sunny.yaml": sunny, "v/species.yaml": vole("traits: {mass_kg: heavy}\nbehavior: {program: sunny, params: {low: 1}}")},
			[]string{"v/species.yaml:2:19 WrongType", "v/species.yaml:3:37 UnknownParamOverride"},
		},
		"an unreadable program is not also unknown": {
			files{"p.json": `{"id": "p", "kind": "bt" "root": 1}`, "a/species.yaml": vole("behavior: {program: p}")},
			[]string{"p.json:1:26 Syntax"},
		},
		"a misspelt fallback is not also missing": {
			files{"p.yaml": `{id: p, kind: bt, params: {g: hop}, root: {selector: [{act: {do: wnader, gait: "${g}"}}]}}`},
			[]string{"p.yaml:1:66 UnknownAction"},
		},
		"a subtree needs no fallback until a species uses it": {
			files{
				"a.yaml": "{id: a, kind: bt, root: {selector: [{act: {do: incubate}}]}}", "b.yaml": "{id: b, kind: bt, root: {selector: [{act: {do: incubate}}]}}",
				"top.yaml":       "{id: top, kind: bt, root: {selector: [{subtree: a}, {subtree: b}, {act: {do: idle}}]}}",
				"v/species.yaml": vole("behavior: {program: b}"),
			},
			[]string{"b.yaml:1:25 BtMissingFallback"},
		},
		"a fallback inside a subtree": {
			files{"a.yaml": "{id: a, kind: bt, root: {selector: [{act: {do: idle}}]}}", "top.yaml": "{id: top, kind: bt, root: {selector: [{subtree: a}, {act: {do: wander}}]}}"},
			[]string{"top.yaml:1:53 BtUnreachableAfterDurative"},
		},
		"a param that sets a subtree's is used": {files{"sunny.yaml": sunny, "top.yaml": "{id: top, kind: bt, params: {hi: 9}, root: {subtree: sunny}}"}, nil},
		"any action takes any argument":         {files{"p.yaml": "{id: p, kind: bt, root: {act: {do: accept_offer, tag: seed, gait: hop}}}"}, nil},
		"a comment accepts one warning, and no error": {
			files{"p.yaml": `id: p
kind: bt
params:
  # instinct:ignore UnusedParam
  a: 1
  b: 1 # instinct:ignore NotPortable, UnusedParam
  c: 1
root: {cond: {chance: 2}} # instinct:ignore ChanceOutOfRange`},
			[]string{"p.yaml:7:3 UnusedParam", "p.yaml:8:23 ChanceOutOfRange"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			findings := lintFiles(c.files)
			for _, f := range findings {
				got = append(got, fmt.Sprintf("%s %s", f.Pos, f.Code))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("want %q, got:\n%v", c.want, findings)
			}
		})
	}
}

func TestWhatShipsIsClean(t *testing.T) {
	if findings := Files(builtin.Pack(), builtin.Pack().All()); len(findings) > 0 {
		t.Error(findings)
	}
	l, set := lint.New(pack.New()), vocab.Of(pack.New())
	for _, name := range set.Names() {
		catalog := set.Catalog(name, builtin.Pack().All()[0].Root.Pos, &l.Report)
		for _, source := range catalog.Builtins {
			l.Program(source, l.Pack.Library(catalog, ""))
		}
	}
	if findings := l.Findings(); len(findings) > 0 {
		t.Error(findings)
	}
}

func TestTheCorpusHasNoErrors(t *testing.T) {
	const dir = "../../../../shared/corpus"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("the corpus of real files is not here")
	}
	p := pack.Load(os.DirFS(dir), dir)
	if findings := Files(p, p.All()); findings.HasErrors() || len(p.All()) == 0 {
		t.Error(findings)
	}
}

func TestGoCallersGetTheSameFindings(t *testing.T) {
	p, _ := instinct.Load(fstest.MapFS{
		"p.yaml":         {Data: []byte("{id: p, kind: bt, params: {a: 1}, root: {act: {do: sing}}}")},
		"v/species.yaml": {Data: []byte(vole("behavior: {program: p}"))},
	})
	v := wildlife.NewVocabulary()
	if got := v.Lint(p); len(got) != 1 || got[0].Code != "UnusedParam" || got.HasErrors() {
		t.Errorf("the programs give %v", got)
	}
	if got := wildlife.Lint(v, p); len(got) != 2 || got[1].Code != "UnknownCallId" {
		t.Errorf("with the species: %v", got)
	}
}

// BenchmarkLint loads and lints packs of generated species. Each has two
// overlapping seasons and one warning; every tenth has a program of its own.
func BenchmarkLint(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		files := map[string][]byte{} // not a MapFS, which lists a folder by going through every file
		for i := range count {
			id, folder := "fsm-forager-v1", fmt.Sprintf("species/s%d/", i)
			if i%10 == 0 {
				id = fmt.Sprint("own", i)
				files[folder+"behavior.json"] = fmt.Appendf(nil,
					`{"id": %q, "kind": "bt", "params": {"startle_m": 5}, "root": {"cond": {"threat_within_m": "${startle_m}"}}}`, id)
			}
			files[folder+"species.json"] = fmt.Appendf(nil, `{"format": "instinct/species",
"behavior": {"program": %q, "params": {"startle_m": %d}}, "seasonal": {"phases": [
{"name": "young", "start": "03-01", "end": "07-31", "behavior_params": {"startle_m": 9}},
{"name": "dormant", "start": "07-01", "end": "09-30", "behavior_params": {"startle_m": 2}}]}}`, id, 1+i%9)
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				var parsed []*pack.File
				for name, data := range files {
					parsed = append(parsed, pack.Parse(name, name, data))
				}
				p := pack.New(parsed...)
				if findings := Files(p, p.All()); findings.HasErrors() || len(findings) < count {
					b.Fatalf("%d findings, starting with %v", len(findings), findings[:min(len(findings), 1)])
				}
			}
		})
	}
}
