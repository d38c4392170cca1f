package schema

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/check"
)

var (
	update = flag.Bool("update", false, "rewrite the committed program schema")
	folder = flag.String("folder", "../../..", "the folder whose files TestShippedFilesAreValid reads")
)

// compile also holds each schema to the draft's own metaschema.
func compile(t *testing.T, catalogs []*program.Catalog) map[pack.Format]*jsonschema.Schema {
	t.Helper()
	schemas := map[pack.Format]*jsonschema.Schema{}
	for _, kind := range Kinds() {
		doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(kind.JSON(catalogs)))
		if err != nil {
			t.Fatal(err)
		}
		compiler := jsonschema.NewCompiler()
		if err := compiler.AddResource(kind.FileName(), doc); err != nil {
			t.Fatal(err)
		}
		schemas[kind.Format], err = compiler.Compile(kind.FileName())
		if err != nil {
			t.Fatal(err)
		}
	}
	return schemas
}

func parse(t *testing.T, text string) *pack.File {
	t.Helper()
	file := pack.Parse("file.yaml", "file.yaml", []byte(text))
	if file == nil || file.Root == nil {
		t.Fatalf("cannot read %s", text)
	}
	return file
}

func TestCommittedSchemaIsCurrent(t *testing.T) {
	const name = "../../../schema/v0.1/behavior-program.schema.json"
	want := Kinds()[0].JSON(BuiltinCatalogs())
	if *update {
		if err := os.WriteFile(name, want, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(name); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date; run: go test ./internal/tool/schema -update", name)
	}
}

func TestShippedFilesAreValid(t *testing.T) {
	schemas, count := compile(t, BuiltinCatalogs()), 0
	for _, file := range pack.Load(os.DirFS(*folder), *folder).All() {
		// Test data that is wrong on purpose lies in a folder named bad.
		if strings.Contains(file.Path, "testdata/") && (file.Root == nil || strings.Contains(file.Path, "/bad/")) {
			continue
		}
		schemas := schemas
		if example, _, found := strings.Cut(file.Path, "/ai/"); found && strings.HasPrefix(example, "examples/") { // with its host's vocabulary
			schemas = compile(t, Catalogs(pack.Load(os.DirFS(*folder+"/"+example+"/ai"), ""), &document.Report{}))
		}
		count++
		if file.Root == nil {
			t.Error(file.Findings)
		} else if err := schemas[file.Format].Validate(file.Root.Value()); err != nil {
			t.Errorf("%s: %v", file.Path, err)
		}
	}
	t.Logf("validated %d files", count)
	if count < 10 {
		t.Error("that is too few")
	}
}

const (
	tree     = "id: t\nkind: bt\nparams: {n: 2, text: idle, gait: run, need: fear, months: [1, 2], flag: true}\nroot: "
	machine  = "id: m\nkind: fsm\ninitial: a\nparams: {n: 2}\n"
	animal   = "format: instinct/species\nslug: s\n"
	scenario = "format: instinct/scenario\nduration_s: 1\n"
	monster  = "format: instinct/creature\nid: c\n"
	cases    = "format: instinct/test\ncases:\n- "
)

// In each file «wrong¦right» marks the one difference.
var pairs = []string{
	tree + `{«selecter¦selector»: [{act: {do: idle}}]}`,
	tree + `{act: {do: «Wander¦wander»}}`,
	tree + `{act: {do: wander, «gat¦gait»: run}}`,
	tree + `{act: {do: wander, gait: «5¦"${gait}"»}}`,
	tree + `{act: {do: wander, gait: {«exp¦expr»: "'run'"}}}`,
	tree + `{act: {do: «"$text"¦"${text}"»}}`,
	tree + `{act: {do: emote«¦, kind: bow»}}`,
	tree + `{act: {do: idle}, «cond: true¦name: null»}`,
	tree + `{cooldown_s: «0¦"${n}"», child: {act: {do: idle}}}`,
	tree + `{repeat: «1.5¦2», child: {act: {do: sing}}}`,
	tree + `{inverter: «"${text}"¦{cond: "${flag}"}»}`,
	tree + `{sequence: [{act: {do: idle}}], memory: «"yes"¦"${flag}"»}`,
	tree + `{parallel: [{cond: is_day}, {cond: true}]«¦, succeed_on: "${n}"»}`,
	tree + `{cond: {not: {any: [{chance: «"0.5"¦0.5»}]}}}`,
	tree + `{cond: {threat_within_m: «"${n} m"¦"${n}"»}}`,
	tree + `{cond: {month_in: «[13]¦"${months}"»}}`,
	tree + `{cond: {temperature_between_c: [«¦"${n}", »30]}}`,
	tree + `{cond: {need: «hungry¦"${need}"», gt: 0.5}}`,
	"id: «Tree¦tree»\nkind: bt\nroot: {act: {do: idle}}",
	"id: t\nkind: bt\nschema_version: «2¦1»\nroot: {act: {do: idle}}",
	"id: t\nkind: bt\n«initial¦name»: a\nroot: {act: {do: idle}}",
	"id: t\nkind: bt\nvocabulary: wildlife\nroot: {act: {do: «chase¦idle»}}",
	"id: t\nkind: bt\nparams: {p: {«value¦default»: 1}}\nroot: {act: {do: idle}}",
	machine + `states: {a: {action: {do: idle}, min_dwell_s: «-1¦"${n}"»}}`,
	machine + "states: {a: {action: {do: idle}}}\ntransitions: [{from: a, to: a, priority: \"${n}\"«¦, when: is_day»}]",
	animal + `behavior: {program: «5¦fsm-forager-v1»}`,
	animal + `behavior: {program: fsm-forager-v1, params: «[]¦{}»}`,
	animal + "behavior: {program: fsm-forager-v1}\nsources: [x]\ntraits: {mass_kg: «\"${n}\"¦null», speed_ms: {run: null}}",
	scenario + "world: «wildlfe¦wildlife»",
	scenario + "world: wildlife\nlocation: {lat: «91¦90», lon: 0}",
	scenario + "world: wildlife\nexpect: [{event: «sing¦call»}]",
	cases + `{program: fsm-forager-v1, steps: [{expect: {status: «done¦running»}}]}`,
	cases + `{program: {id: t, kind: bt, root: {act: {do: «idel¦idle»}}}, steps: [{}]}`,
	"format: instinct/vocabulary\nid: v\nactions: [{name: go, kind: «long¦finite»}]",
}

// These need more than the one file for lint to judge them.
var unlintedPairs = []string{
	monster + `ai: {behavior_tree: melee_aggressive, patrol: {type: «roam¦wander»}}`,
	monster + "ai: {behavior_tree: melee_aggressive}\nabilities: [{id: a, damage: «[1, 2, 3]¦2»}]",
	monster + `ai: {behavior_tree: melee_aggressive, ability_conditions: [{ability: a, when: «5¦{chance: 0.5}»}]}`,
	"format: instinct/rules\nmelee_switch_percent: «99¦100»",
	"id: t\nkind: bt\nvocabulary: theirs\nroot: {«action¦act»: {do: anything, with: 1}}",
}

func variants(pair string) (wrong, right string) {
	before, rest, _ := strings.Cut(pair, "«")
	marked, after, _ := strings.Cut(rest, "»")
	wrong, right, _ = strings.Cut(marked, "¦")
	return before + wrong + after, before + right + after
}

func TestWrongFilesAreRefusedAndRightOnesAllowed(t *testing.T) {
	schemas := compile(t, BuiltinCatalogs())
	for i, pair := range slices.Concat(pairs, unlintedPairs) {
		wrong, right := variants(pair)
		format := parse(t, right).Format
		for text, valid := range map[string]bool{wrong: false, right: true} {
			root, _ := document.Parse("file.yaml", []byte(text))
			if err := schemas[format].Validate(root.Value()); (err == nil) != valid {
				t.Errorf("valid should be %v:\n%s\n%v", valid, text, err)
			}
			file := pack.Parse("file.yaml", "file.yaml", []byte(text))
			if findings := check.Files(pack.New(file), []*pack.File{file}); i < len(pairs) && findings.HasErrors() == valid {
				t.Errorf("lint disagrees:\n%s\n%v", text, findings)
			}
		}
	}
}

func TestAPacksOwnVocabularies(t *testing.T) {
	var report document.Report
	catalogs := Catalogs(pack.New(
		parse(t, "format: instinct/vocabulary\nid: nuit/été\nactions: [{name: chase, kind: finite, arguments: [{name: speed, default: 1}]}]"),
		parse(t, "format: instinct/vocabulary\nid: inert"),
	), &report)
	if report.HasErrors() {
		t.Fatal(report.Findings())
	}
	programs := compile(t, catalogs)[pack.Behavior]
	for action, valid := range map[string]bool{"chase, speed: 2": true, "chase, speed: 1 + 1": true, "chase, speed: true": false, "wander": false} {
		file := parse(t, "id: t\nkind: bt\nvocabulary: nuit/été\nroot: {act: {do: "+action+"}}")
		if err := programs.Validate(file.Root.Value()); (err == nil) != valid {
			t.Errorf("%s: valid should be %v: %v", action, valid, err)
		}
	}
}

func TestANewNodeFormNeedsNoWorkHere(t *testing.T) {
	forms := program.NodeForms
	t.Cleanup(func() { program.NodeForms = forms })
	program.NodeForms = append(slices.Clone(forms), program.NodeForm{Fields: []shape.Field{
		{Name: "doze_s", Doc: "Dozes.", Unit: "s", Required: true, Shape: &shape.Shape{Type: shape.Number, Range: shape.AtLeast(0)}},
	}})
	programs := compile(t, BuiltinCatalogs())[pack.Behavior]
	for value, valid := range map[string]bool{"1": true, `"${n}"`: true, "-1": false} {
		if err := programs.Validate(parse(t, tree+"{inverter: {doze_s: "+value+"}}").Root.Value()); (err == nil) != valid {
			t.Errorf("doze_s: %s: valid should be %v: %v", value, valid, err)
		}
	}
	if !bytes.Contains(Kinds()[0].JSON(BuiltinCatalogs()), []byte(`"Dozes. Unit: s."`)) {
		t.Error("it has no hover text")
	}
}

func TestEveryKeyHasAHoverText(t *testing.T) {
	var visit func(value any, path string)
	visit = func(value any, path string) {
		items, _ := value.([]any)
		for _, item := range items {
			visit(item, path)
		}
		o, _ := value.(object)
		properties, _ := o["properties"].(object)
		for name, property := range properties {
			if p := property.(object); o["type"] != nil && len(p) > 0 && p["description"] == nil {
				t.Errorf("%s/%s has no description", path, name)
			}
		}
		for key, member := range o {
			visit(member, path+"/"+key)
		}
	}
	for _, kind := range Kinds() {
		var root any
		if err := json.Unmarshal(kind.JSON(BuiltinCatalogs()), &root); err != nil {
			t.Fatal(err)
		}
		visit(root, kind.Name)
	}
}
