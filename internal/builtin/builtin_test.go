package builtin_test

import (
	"io/fs"
	"testing"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
	"github.com/instinct/instinct/wildlife"
)

func loadPack(t *testing.T) *instinct.Pack {
	t.Helper()
	examples, err := instinct.Load(builtin.FS)
	if err != nil {
		t.Fatal(err)
	}
	return examples
}

func TestEverySpeciesLoads(t *testing.T) {
	folders, err := fs.ReadDir(builtin.FS, "species")
	if err != nil || len(folders) < 6 {
		t.Fatalf("found %d species: %v", len(folders), err)
	}
	v, examples := wildlife.NewVocabulary(), loadPack(t)
	for _, folder := range folders {
		if _, err := wildlife.LoadSpecies(v, examples, folder.Name()); err != nil {
			t.Error(err)
		}
	}
}

func TestTheExamplesShowEveryAction(t *testing.T) {
	v, examples := wildlife.NewVocabulary(), loadPack(t)
	used := map[string]bool{}
	var visit func(instinct.Node)
	visit = func(n instinct.Node) {
		used[n.Action()] = true
		for _, child := range n.Children() {
			visit(child)
		}
	}
	for _, id := range []string{"fsm-forager-v1", "bt-songbird-v1", "fsm-amphibian-v1", "bt-ambush-hawk-v1", "fsm-stalker-v1"} {
		program, err := v.Compile(examples, id)
		if err != nil {
			t.Fatal(err)
		}
		visit(program.Root())
	}
	for _, name := range bridge.Catalog(v).ActionNames() {
		if !used[name] {
			t.Errorf("no example uses %s", name)
		}
	}
}

func TestTheScriptedTestsPass(t *testing.T) {
	examples := bridge.Pack(loadPack(t))
	var report document.Report
	var tests []*scripted.Test
	for _, file := range examples.Files(pack.Test) {
		tests = append(tests, scripted.Load(file, vocab.Of(examples), examples, &report)...)
	}
	if findings := report.Findings(); len(findings) > 0 || len(tests) == 0 {
		t.Fatalf("loaded %d cases: %v", len(tests), findings)
	}
	for _, test := range tests {
		for _, failure := range test.Run(nil) {
			t.Error(failure.Describe(test.Name))
		}
	}
}
