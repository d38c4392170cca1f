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

	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
)

// Target is what a run plays, read once. It may be opened many times, also at the same time.
type Target struct {
	packs     []*pack.Pack   // the user's, if there is one, then the built-in one
	root      *document.Node // nil if the file cannot be read
	findings  document.Findings
	generated bool
	resumed   *resumed // nil unless it is a saved run
}

// Find reads a scenario file, a saved run, a pack folder or a species file or, if nothing has that path, the
// built-in scenario of that name. packDir, unless empty, names the pack.
func Find(name, packDir string) (*Target, error) {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return findBuiltin(name, packDir)
	}
	if err != nil {
		return nil, err
	}
	if IsSave(name) {
		return findSave(name, packDir)
	}
	selections, err := pack.Select([]string{name}, packDir)
	if err != nil {
		return nil, err
	}
	selection := selections[0]
	if info.IsDir() {
		return folder(selection, name)
	}
	file := selection.Files[0]
	if file.Root != nil && file.Format != pack.Scenario && file.Format != pack.Species {
		return nil, fmt.Errorf(`%s is not a scenario or a species: those are JSON or YAML with the "format" instinct/scenario or instinct/species`, name)
	}
	return InPack(selection.Pack, file), nil
}

// InPack returns the target for a scenario or species file of a pack that is already loaded.
func InPack(p *pack.Pack, file *pack.File) *Target {
	t := &Target{packs: []*pack.Pack{p, builtin.Pack()}, root: file.Root, findings: file.Findings}
	if file.Format == pack.Species && file.Root != nil {
		t.generate([]*pack.File{file})
	}
	return t
}

// BuiltinNames lists the built-in scenarios.
func BuiltinNames() []string {
	var names []string
	for _, file := range builtin.Pack().Files(pack.Scenario) {
		names = append(names, strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path)))
	}
	return names
}

// ownScenario returns the file in the pack's usual folder that a user may mean by a bare name, if there is one.
func ownScenario(name, packDir string) string {
	for _, extension := range []string{"", ".yaml", ".yml", ".json", ".jsonc"} {
		file := filepath.Join(packDir, "scenarios", name+extension)
		if info, err := os.Stat(file); err == nil && !info.IsDir() {
			return file
		}
	}
	return ""
}

func findBuiltin(name, packDir string) (*Target, error) {
	names := BuiltinNames()
	i := slices.Index(names, name)
	if i < 0 {
		missing := document.Finding{Message: fmt.Sprintf("%q is not a file, a folder or a built-in scenario", name)}
		if own := ownScenario(name, packDir); own != "" {
			return nil, errors.New(missing.Hint("did you mean %s?", own).Text())
		}
		return nil, errors.New(missing.Suggest(name, names).Text())
	}
	t := &Target{packs: []*pack.Pack{builtin.Pack()}, root: builtin.Pack().Files(pack.Scenario)[i].Root}
	if packDir != "" {
		if _, err := os.ReadDir(packDir); err != nil {
			return nil, err
		}
		t.packs = slices.Insert(t.packs, 0, pack.Load(os.DirFS(packDir), packDir))
	}
	return t, nil
}

// folder makes a day for the species in a pack, or in a folder of one.
func folder(selection *pack.Selection, name string) (*Target, error) {
	p := selection.Pack
	t := &Target{packs: []*pack.Pack{p, builtin.Pack()}}
	var species []*pack.File
	for _, file := range selection.Files {
		switch isSpecies := file.Format == pack.Species || path.Base(file.Path) == "species"+path.Ext(file.Path); {
		case isSpecies && file.Root == nil: // it would silently be missing from the day
			t.findings = append(t.findings, file.Findings...)
		case file.Format == pack.Species:
			species = append(species, file)
		}
	}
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
