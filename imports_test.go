package instinct_test

import (
	"go/build"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/instinct/instinct"

// layers lists every package from the bottom up. Each imports only from layers below its
// own, so the two worlds never meet. An entry that ends in a slash stands for the packages under that
// folder which have no entry of their own; those may also import one another.
var layers = [][]string{
	{"internal/lang/document", "internal/lang/syntax", "internal/world/spatial", "internal/world/schedule", "internal/store/saved"},
	{"internal/lang/shape", "internal/world/escape", "internal/world/sky"},
	{"internal/lang/program"},
	{"internal/lang/pack", "internal/lang/prove"},
	{"internal/lang/lint", "internal/engine/stepgraph"},
	{"internal/engine", "internal/engine/gen", "internal/world/species", "internal/world/creature"},
	{".", "internal/engine/gen/driver"},
	{"internal/bridge", "gensupport"},
	{"wildlife", "combat"},
	{"internal/ui/wire", "internal/sim/ground", "internal/sim/expect", "internal/builtin", "internal/store/atomicfile"},
	{"internal/sim"},
	{"internal/sim/bots"},
	{"internal/sim/"}, // each world on the stage
	{"internal/sim/worlds"},
	{"internal/tool/"},
	{"internal/ui/page"},
	{"internal/ui/studio", "inspect"},
	{"internal/ui/editor"},
	{"cmd/", "examples/", "internal/testing/"},
}

// hostLibraries lists all that a host compiles besides Go's own library and this module.
// None is a web, graph or terminal library.
var hostLibraries = []string{
	"github.com/agnivade/levenshtein",
	"github.com/fxamacker/cbor/v2",
	"github.com/x448/float16",
	"github.com/tailscale/hujson",
	"go.yaml.in/yaml/v4",
	"golang.org/x/sync",
	"golang.org/x/text",
}

// layerOf returns a package's layer, or -1, and whether it has that by its folder.
func layerOf(dir string) (layer int, byFolder bool) {
	if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, dir) }); i >= 0 {
		return i, false
	}
	holds := func(entry string) bool { return strings.HasSuffix(entry, "/") && strings.HasPrefix(dir, entry) }
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.ContainsFunc(layer, holds) }), true
}

// ownImports returns the folders of those imports that are this module's.
func ownImports(imports []string) []string {
	var dirs []string
	for _, path := range imports {
		if within(path, module) {
			dirs = append(dirs, filepath.ToSlash(filepath.Clean("."+path[len(module):])))
		}
	}
	return dirs
}

func TestImportsPointOneWay(t *testing.T) {
	for dir, imports := range packageImports(t) {
		own, byFolder := layerOf(dir)
		if own < 0 {
			t.Errorf("%s is in no layer; add it to imports_test.go and docs/architecture.md", dir)
			continue
		}
		for _, imported := range ownImports(imports) {
			if layer, _ := layerOf(imported); layer > own || layer == own && !byFolder {
				t.Errorf("%s imports %s, which is not in a lower layer", dir, imported)
			}
		}
	}
}

func TestInternalHasFewFolders(t *testing.T) {
	const most = 12
	entries, err := os.ReadDir("internal")
	if err != nil || len(entries) > most {
		t.Errorf("internal has %d entries, want at most %d (%v)", len(entries), most, err)
	}
}

// worldPackages belong to one world each. Any other package under internal/sim is taken for a world too.
var worldPackages = []string{"combat", "wildlife", "internal/world/creature", "internal/world/species", "internal/world/sky"}

// stagePackages serve every world.
var stagePackages = []string{"internal/sim", "internal/sim/ground", "internal/sim/expect", "internal/sim/worlds"}

func TestOnlyTheRegistryImportsAWorld(t *testing.T) {
	for dir, imports := range packageImports(t) {
		isTool := within(dir, "internal/tool") || within(dir, "internal/ui") || within(dir, "cmd") || dir == "inspect"
		if !isTool && !slices.Contains(stagePackages, dir) {
			continue
		}
		for _, imported := range ownImports(imports) {
			isOnStage := within(imported, "internal/sim") && !slices.Contains(stagePackages, imported)
			if slices.Contains(worldPackages, imported) || imported == "internal/builtin" || isOnStage && dir != "internal/sim/worlds" {
				t.Errorf("%s imports %s; it should ask the world's sim.Definition", dir, imported)
			}
		}
	}
}

func TestTheStageCompilesNoWebServer(t *testing.T) {
	packageImports(t) // so that the test cache sees the files
	out, err := exec.Command("go", "list", "-deps", "./internal/sim/...", "./internal/ui/wire").Output()
	if err != nil {
		t.Fatal(err)
	}
	if slices.Contains(strings.Fields(string(out)), "net/http") {
		t.Error("internal/sim compiles net/http")
	}
}

func TestHostsCompileNoWebGraphOrTerminalLibrary(t *testing.T) {
	packages := packageImports(t)
	for _, dir := range []string{".", "gensupport", "wildlife", "combat"} {
		if packages[dir] == nil {
			continue
		}
		out, err := exec.Command("go", "list", "-deps", "./"+dir).Output()
		if err != nil {
			t.Fatalf("go list %s: %v", dir, err)
		}
		for path := range strings.FieldsSeq(string(out)) {
			if !suitsAHost(path) {
				t.Errorf("a host that imports %q compiles %s", dir, path)
			}
		}
	}
}

func suitsAHost(path string) bool {
	if first, _, _ := strings.Cut(path, "/"); !strings.Contains(first, ".") {
		return !within(path, "net/http") && path != "html/template"
	}
	return within(path, module) || slices.ContainsFunc(hostLibraries, func(library string) bool { return within(path, library) })
}

func within(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

// packageImports maps each folder to what its package imports, tests aside. Reading the files here,
// not through go list, lets the test cache see when they change.
func packageImports(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if name := entry.Name(); name == "testdata" || name == "node_modules" || dir != "." && name[0] == '.' {
			return fs.SkipDir
		}
		if sources, _ := filepath.Glob(filepath.Join(dir, "*.go")); len(sources) == 0 {
			return nil
		}
		pkg, err := build.ImportDir(dir, 0)
		imports[filepath.ToSlash(dir)] = pkg.Imports
		return err
	})
	if err != nil || len(imports["."]) == 0 {
		t.Fatalf("read %d packages: %v", len(imports), err)
	}
	return imports
}
