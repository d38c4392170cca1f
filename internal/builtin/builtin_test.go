package builtin_test

import (
	"io/fs"
	"testing"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/wildlife"
)

func loadPack(t *testing.T) *instinct.Pack {
	t.Helper()
	pack, err := instinct.Load(builtin.FS)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestEverySpeciesLoads(t *testing.T) {
	folders, err := fs.ReadDir(builtin.FS, "species")
	if err != nil || len(folders) < 6 {
		t.Fatalf("found %d species: %v", len(folders), err)
	}
	v, pack := wildlife.NewVocabulary(), loadPack(t)
	for _, folder := range folders {
		if _, err := wildlife.LoadSpecies(v, pack, folder.Name()); err != nil {
			t.Error(err)
		}
	}
}

func TestTheExamplesShowEveryAction(t *testing.T) {
	v, pack := wildlife.NewVocabulary(), loadPack(t)
	used := map[string]bool{}
	var visit func(instinct.Node)
	visit = func(n instinct.Node) {
		used[n.Action()] = true
		for _, child := range n.Children() {
			visit(child)
		}
	}
	for _, id := range []string{"fsm-forager-v1", "bt-songbird-v1", "fsm-amphibian-v1", "bt-ambush-hawk-v1"} {
		program, err := v.Compile(pack, id)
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
