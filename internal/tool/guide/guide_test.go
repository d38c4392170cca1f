package guide

import (
	"fmt"
	"html"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/pack"
)

func layers(t *testing.T) fs.FS {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/layers.txtar")
	if err != nil {
		t.Fatal(err)
	}
	fsys, err := txtar.FS(archive)
	if err != nil {
		t.Fatal(err)
	}
	return fsys
}

func build(t testing.TB, fsys fs.FS, dir string) map[string][]byte {
	t.Helper()
	files, err := New(pack.Load(fsys, dir), dir, "pack").Files()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var (
	tag       = regexp.MustCompile(`<[^>]*>`)
	reference = regexp.MustCompile(`<[^>]* (?:href|src)="([^"]*)"`)
)

// wantText checks what a reader sees on a page.
func wantText(t *testing.T, files map[string][]byte, name string, wants ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(string(files[name]), " "))), " ")
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q:\n%s", name, want, text)
		}
	}
}

func checkLinks(t *testing.T, files map[string][]byte) {
	t.Helper()
	reached, checked := map[string]bool{}, map[string]bool{}
	for name, page := range files {
		for _, m := range reference.FindAllSubmatch(page, -1) {
			file, anchor, _ := strings.Cut(string(m[1]), "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
				reached[target] = true
			}
			if !checked[target+"#"+anchor] && (files[target] == nil || anchor != "" && !strings.Contains(string(files[target]), ` id="`+anchor+`"`)) {
				t.Errorf("%s links to %q, which is not there", name, m[1])
			}
			checked[target+"#"+anchor] = true
		}
	}
	if len(reached) != len(files) {
		t.Errorf("links reach %d of %d files", len(reached), len(files))
	}
}

func TestLinksResolve(t *testing.T) {
	for _, fsys := range []fs.FS{builtin.FS, layers(t), fstest.MapFS{}} {
		checkLinks(t, build(t, fsys, "pack"))
	}
}

func TestASpeciesShowsItsWaryDistanceAndWhereThatComesFrom(t *testing.T) {
	fsys := fstest.MapFS{}
	for name, text := range map[string]string{
		"behaviors/shy.yaml": `{format: instinct/behavior, id: shy, kind: bt, params: {flee_m: 6},
			root: {sequence: [{cond: "threat_m < self.flee_m"}, {act: {do: flee}}]}}`,
		"species/hare/species.yaml": `{format: instinct/species, behavior: {program: shy},
			seasonal: {phases: [{name: spring, start: 03-01, end: 05-31, behavior_params: {flee_m: 15}}]}}`,
		"species/deer/species.yaml": "{format: instinct/species, behavior: {program: shy, wary_m: 40}}",
		"species/toad/species.yaml": "{format: instinct/species, behavior: {program: shy, params: {flee_m: 0}}}",
	} {
		fsys[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "\t", " "))}
	}
	files := build(t, fsys, "pack")
	wantText(t, files, "species/hare.html", "Wary distance 6 m inferred 15 m in spring")
	wantText(t, files, "species/deer.html", "Wary distance 40 m stated")
	wantText(t, files, "species/toad.html", "Wary distance 10 m default")
}

func TestPages(t *testing.T) {
	files := build(t, layers(t), "pack")
	wantText(t, files, "species/vole.html",
		"plain 1 s default The first wait.",
		"tuned 20 200 in winter this species default: 2",
		"deep 5 default of inner",
		"given 40 a subtree's args default: 6", // which no season overrides
		"relayed 3 300 in winter a subtree's args",
		"winter 1 Dec – 31 Jan", "mass_kg 0.03 kg", "whiskers long")
	wantText(t, files, "creatures/king.html",
		"enrage_damage_multiplier 5 default",
		"enrage_timer 60 s template base default: 0",
		"reset_delay 9 s this creature",
		"leash_range 30 m this creature",
		"max_hp 900 template base", "move_speed 5 m/s default", "slam 5 – 9", "wild trigger hp_percent 50 %")
	wantText(t, files, "creatures/base.html", "Extended by 1 king")
	wantText(t, files, "programs/outer.html", "Id outer Version 3", "Keep it shy.", "plain The first wait. 1 s", "Used by 1 vole", "Subtrees 1 inner")
	wantText(t, files, "programs/inner.html", "Used by 1 vole as a subtree", "A subtree of 1 outer")
	wantText(t, files, "programs/boss_phased.html", "Used by 1 king")
	wantText(t, files, "vocabularies/robot.html", "charge number, kWh", "dock finite", "Programs 1 sweeper")
	wantText(t, files, "rules.html", "FsmDeadEnd")
	wantText(t, files, "nodes.html", "utility_selector", "min_dwell_s")

	wantText(t, files, "index.html", "This pack has errors")
	wantText(t, files, "programs/wrong.html", "Still described.", "UnknownAction behaviors/wrong.yaml:1:", "cannot be drawn")
	wantText(t, files, "species/shrew.html", "WrongType", "mass_kg heavy")
	wantText(t, files, "findings.html", "behaviors/torn.json:")
}

func TestSameBytesWhereverThePackLies(t *testing.T) {
	here, there := build(t, layers(t), "."), build(t, layers(t), "/some/where/")
	if !maps.EqualFunc(here, there, slices.Equal) {
		t.Error("the guides differ")
	}
}

func TestTextStaysTextAndNamesAreSafe(t *testing.T) {
	const text = `"<img src=x>'\"&lt;\e\u202e"`
	fsys := fstest.MapFS{}
	add := func(name, content string) {
		fsys[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(content, "TEXT", text))}
	}
	add("p.yaml", `{format: instinct/behavior, id: p, kind: fsm, name: TEXT, description: TEXT, notes: TEXT, version: TEXT,
		params: {a: {default: TEXT, unit: TEXT, description: TEXT}}, initial: TEXT, states: {TEXT: {tree: {name: TEXT, set: k, value: TEXT}}}}`)
	ids := []string{text, "wolf", "Wolf", "wolf", "../../up", "con", "狐", `""`, "a#b?c%", strings.Repeat("x", 300)}
	for i, id := range ids {
		add(fmt.Sprintf("c%d.yaml", i), `{format: instinct/creature, id: `+id+`, name: TEXT, data: {TEXT: [{TEXT: TEXT}]}, ai: {behavior_tree: passive_flee}}`)
	}
	add("s.yaml", `{format: instinct/species, slug: TEXT, id: TEXT, TEXT: {TEXT: TEXT}, behavior: {program: p, params: {a: TEXT}},
		seasonal: {phases: [{name: TEXT, start: 01-01, end: 02-02, note: TEXT, region: TEXT, behavior_params: {a: TEXT}}]}}`)
	files := build(t, fsys, "pack")
	checkLinks(t, files)
	wantText(t, files, "programs/p.html", `state <img src=x>'"&lt;�� initial`)
	safe, creatures := regexp.MustCompile(`^([a-z]+/)?[a-z0-9_][a-z0-9_.-]{0,90}$`), 0
	for name, page := range files {
		if !safe.MatchString(name) || path.Base(name) == "con.html" {
			t.Errorf("%q is not a safe name", name)
		}
		if strings.Contains(string(page), "<img") || strings.ContainsAny(string(page), "\x1b\u202e") {
			t.Errorf("%s has raw text", name)
		}
		if path.Dir(name) == "creatures" {
			creatures++
		}
	}
	if creatures != len(ids) {
		t.Errorf("%d creatures have %d pages", len(ids), creatures)
	}
}

// BenchmarkSpecies shows that the time for each species does not grow with their number.
func BenchmarkSpecies(b *testing.B) {
	for _, count := range []int{100, 1000} {
		fsys := fstest.MapFS{}
		for i := range count {
			fsys[fmt.Sprintf("species/s%d/species.yaml", i)] = &fstest.MapFile{Data: []byte("{format: instinct/species, behavior: {program: bt-songbird-v1}}")}
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				build(b, fsys, "pack")
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*count), "ms/species")
		})
	}
}
