package worlds

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/pack"
	"github.com/instinct/instinct/internal/sim"
)

var builtinPack = sync.OnceValue(func() *pack.Pack { return pack.Load(builtin.FS, "built-in") })

// Target is what a run plays, read once. It may be opened many times, also at the same time.
type Target struct {
	packs     []*pack.Pack   // the user's, if there is one, then the built-in one
	root      *document.Node // nil if the file cannot be read
	findings  document.Findings
	generated bool
}

// Find reads a scenario file, a pack folder or a species file or, if nothing has that path, the
// built-in scenario of that name. packDir, unless empty, names the pack.
func Find(name, packDir string) (*Target, error) {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return findBuiltin(name, packDir)
	}
	if err != nil {
		return nil, err
	}
	if packDir == "" && info.IsDir() {
		// A species' own folder lies in the same pack as its record. For any other, this gives "".
		packDir, _, _ = pack.Locate(filepath.Join(name, "species.json"), "")
	}
	p, inside, err := pack.Open(name, packDir)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return folder(p, name, inside)
	}
	file := p.File(inside)
	if file == nil || file.Root != nil && file.Format != pack.Scenario && file.Format != pack.Species {
		return nil, fmt.Errorf(`%s is not a scenario or a species: those are JSON or YAML with the "format" instinct/scenario or instinct/species`, name)
	}
	return InPack(p, file), nil
}

// InPack returns the target for a scenario or species file of a pack that is already loaded.
func InPack(p *pack.Pack, file *pack.File) *Target {
	t := &Target{packs: []*pack.Pack{p, builtinPack()}, root: file.Root, findings: file.Findings}
	if file.Format == pack.Species && file.Root != nil {
		t.generate([]*pack.File{file})
	}
	return t
}

// BuiltinNames lists the built-in scenarios.
func BuiltinNames() []string {
	var names []string
	for _, file := range builtinPack().Files(pack.Scenario) {
		names = append(names, strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path)))
	}
	return names
}

func findBuiltin(name, packDir string) (*Target, error) {
	names := BuiltinNames()
	i := slices.Index(names, name)
	if i < 0 {
		missing := document.Finding{Message: fmt.Sprintf("%q is not a file, a folder or a built-in scenario", name)}
		return nil, errors.New(missing.Suggest(name, names).Text())
	}
	t := &Target{packs: []*pack.Pack{builtinPack()}, root: builtinPack().Files(pack.Scenario)[i].Root}
	if packDir != "" {
		if _, err := os.ReadDir(packDir); err != nil {
			return nil, err
		}
		t.packs = slices.Insert(t.packs, 0, pack.Load(os.DirFS(packDir), packDir))
	}
	return t, nil
}

// folder makes a day for the species under a folder of a pack. inside is "" for the whole pack.
func folder(p *pack.Pack, name, inside string) (*Target, error) {
	outside := func(file *pack.File) bool { return inside != "" && !strings.HasPrefix(file.Path, inside+"/") }
	t := &Target{packs: []*pack.Pack{p, builtinPack()}}
	// A species that cannot be read would silently be missing from the day.
	for _, file := range p.All() {
		isSpecies := file.Format == pack.Species || path.Base(file.Path) == "species"+path.Ext(file.Path)
		if isSpecies && file.Root == nil && !outside(file) {
			t.findings = append(t.findings, file.Findings...)
		}
	}
	species := slices.DeleteFunc(p.Files(pack.Species), outside)
	if len(species) == 0 && len(t.findings) == 0 {
		if scenarios := p.Files(pack.Scenario); len(scenarios) > 0 {
			return nil, fmt.Errorf("%s holds no species; name one of its scenarios, such as %s", name, scenarios[0].Root.Pos.FileName())
		}
		return nil, fmt.Errorf("%s holds no species and no scenarios", name)
	}
	t.generate(species)
	return t, nil
}

// generate writes the scenario of a day for some species.
func (t *Target) generate(species []*pack.File) {
	spawns := &document.Node{Kind: document.List}
	seen := map[string]bool{} // a slug that is there twice is reported when it is looked up
	for _, file := range species {
		if slug := sim.RecordName(file); !seen[slug] {
			seen[slug] = true
			spawns.Items = append(spawns.Items, document.FromValue(map[string]any{"species": slug}, file.Root.At("slug").Pos))
		}
	}
	t.root = document.FromValue(map[string]any{"world": "wildlife", "duration_s": 86400}, document.Origin("generated scenario"))
	t.root.Members = append(t.root.Members, document.Member{Key: "spawns", Value: spawns})
	t.generated = true
}
