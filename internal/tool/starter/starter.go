// Package starter writes a small pack for an author to start from.
package starter

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/tool/schema"
)

//go:embed all:pack
var embedded embed.FS

// schemaDir is hidden, so that loading the pack does not read the schemas.
const schemaDir = ".vscode/schemas/"

// TakenError lists the files that stand where the pack's would go.
type TakenError []string

func (e TakenError) Error() string {
	return "nothing was written, as these already exist:\n  " + strings.Join(e, "\n  ")
}

// Write puts the pack into dir, which it makes if need be, and returns the
// files' paths. If any of them is taken it writes none.
func Write(dir string) ([]string, error) {
	files, err := contents(dir)
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(files))
	var taken TakenError
	for _, name := range names {
		if obstacle := inTheWay(name); obstacle != "" && !slices.Contains(taken, obstacle) {
			taken = append(taken, obstacle)
		}
	}
	if taken != nil {
		return nil, taken
	}
	for _, name := range names {
		if err := create(name, files[name]); err != nil {
			return nil, fmt.Errorf("the pack is incomplete: %w", err)
		}
	}
	return names, nil
}

// contents maps each path under dir to what belongs there.
func contents(dir string) (map[string][]byte, error) {
	files := map[string][]byte{}
	files[filepath.Join(dir, ".vscode", "settings.json")] = editorSettings(schema.Kinds())
	catalogs := schema.BuiltinCatalogs()
	for _, kind := range schema.Kinds() {
		files[filepath.Join(dir, schemaDir, kind.FileName())] = kind.JSON(catalogs)
	}
	err := fs.WalkDir(embedded, "pack", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[filepath.Join(dir, strings.TrimPrefix(name, "pack/"))], err = embedded.ReadFile(name)
		}
		return err
	})
	return files, err
}

// inTheWay returns name if it exists, or a file that stands where a folder
// above it would go, or else "".
func inTheWay(name string) string {
	if _, err := os.Lstat(name); err == nil {
		return name
	}
	for dir := filepath.Dir(name); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			return dir
		}
	}
	return ""
}

// create fails rather than replace a file, also one that has only just appeared.
func create(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}
