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

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// Target is what a run plays, read once. It may be opened many times, also at the same time.
type Target struct {
	packs     []*pack.Pack   // the user's, if there is one, then the built-in one
	root      *document.Node // nil if the file cannot be read
	file      *pack.File     // that root is from, if it is the user's
	findings  document.Findings
	generated bool
	resumed   *resumed // nil unless it is a saved run
}

// Find reads a scenario file, a saved run, a pack folder or a record that plays bare or, if nothing has that path, the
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
	if file.Root != nil && file.Format != pack.Scenario && !PlaysBare(file.Format) {
		nouns, formats := []string{"scenario"}, []string{string(pack.Scenario)}
		for _, world := range bareWorlds() {
			nouns, formats = append(nouns, world.Records.Noun()), append(formats, string(world.Records.Format))
		}
		return nil, fmt.Errorf(`%s is not a %s: those are JSON or YAML with the "format" %s`, name, strings.Join(nouns, " or a "), strings.Join(formats, " or "))
	}
	return InPack(selection.Pack, file), nil
}

// InPack returns the target for a scenario, or a record that plays bare, of a pack that is already loaded.
func InPack(p *pack.Pack, file *pack.File) *Target {
	t := &Target{packs: []*pack.Pack{p, Builtin()}, root: file.Root, findings: file.Findings}
	if file.Format == pack.Scenario {
		t.file = file
	}
	for _, world := range bareWorlds() {
		if file.Format == world.Records.Format && file.Root != nil {
			t.generate(world, []*pack.File{file})
		}
	}
	return t
}

// BuiltinNames lists the built-in scenarios.
func BuiltinNames() []string {
	var names []string
	for _, file := range Builtin().Files(pack.Scenario) {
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
	if name == EmptyStage {
		return emptyStage(packDir), nil
	}
	names := BuiltinNames()
	i := slices.Index(names, name)
	if i < 0 {
		missing := document.Finding{Message: fmt.Sprintf("%q is not a file, a folder or a built-in scenario", name)}
		if own := ownScenario(name, packDir); own != "" {
			return nil, errors.New(missing.Hint("did you mean %s?", own).Text())
		}
		return nil, errors.New(missing.Suggest(name, names).Text())
	}
	t := &Target{packs: []*pack.Pack{Builtin()}, root: Builtin().Files(pack.Scenario)[i].Root}
	if packDir != "" {
		if _, err := os.ReadDir(packDir); err != nil {
			return nil, err
		}
		t.packs = slices.Insert(t.packs, 0, pack.Load(os.DirFS(packDir), packDir))
	}
	return t, nil
}
