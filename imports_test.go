package instinct_test

import (
	"go/build"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/instinct/instinct"

// layers lists the library's packages from the bottom up. Each imports only from layers below its
// own, so the two vocabularies never meet. A package that is not listed is a tool: it may import
// any of these, and none of these may import it.
var layers = [][]string{
	{"internal/lang/document", "internal/world/sky", "internal/world/spatial", "internal/world/schedule", "internal/store/saved"},
	{"internal/lang/shape", "internal/world/parallel"},
	{"internal/lang/program"},
	{"internal/lang/pack", "internal/lang/prove"},
	{"internal/lang/lint", "internal/engine/stepgraph"},
	{"internal/engine", "internal/world/species", "internal/world/creature"},
	{"."},
	{"internal/bridge"},
	{"wildlife", "combat"},
}

// hostLibraries lists all that a host compiles besides Go's own library and this module.
// None is a web, graph or terminal library.
var hostLibraries = []string{
	"github.com/agnivade/levenshtein",
	"github.com/expr-lang/expr",
	"github.com/fxamacker/cbor/v2",
	"github.com/x448/float16",
	"github.com/tailscale/hujson",
	"go.yaml.in/yaml/v4",
	"golang.org/x/sync",
	"golang.org/x/text",
}

func layerOf(dir string) int {
	if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, dir) }); i >= 0 {
		return i
	}
	return len(layers)
}

func TestImportsPointOneWay(t *testing.T) {
	for dir, imports := range packageImports(t) {
		if layerOf(dir) == len(layers) {
			continue
		}
		for _, path := range imports {
			if within(path, module) && layerOf(filepath.ToSlash(filepath.Clean("."+path[len(module):]))) >= layerOf(dir) {
				t.Errorf("%s imports %s, which is not in a lower layer", dir, path)
			}
		}
	}
}

func TestHostsCompileNoWebGraphOrTerminalLibrary(t *testing.T) {
	packages := packageImports(t)
	for _, dir := range []string{".", "wildlife", "combat"} {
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
