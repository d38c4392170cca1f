package pack

import (
	"os"
	"path/filepath"
	"slices"
)

// conventionalFolders are those whose parent is a pack.
var conventionalFolders = []string{"behaviors", "species", "creatures", "scenarios", "tests"}

// AddFolder adds a conventional folder. Call it as the program starts.
func AddFolder(name string) {
	if !slices.Contains(conventionalFolders, name) {
		conventionalFolders = append(conventionalFolders, name)
	}
}

// Locate finds the pack of a path. That of a file is the folder above the
// nearest conventional one that holds it, else the file's own. A folder is its
// own pack, unless it is a part of one such as tests or species/fox. A
// packFlag that is not empty overrides both. rel is the path inside the pack,
// with slashes, and "" for the pack itself.
func Locate(name, packFlag string) (dir, rel string, err error) {
	info, err := os.Stat(name)
	if err != nil {
		return "", "", err
	}
	abs, err := filepath.Abs(name)
	if err != nil {
		return "", "", err
	}
	switch {
	case packFlag != "":
		dir = packFlag
		if _, err := os.ReadDir(dir); err != nil {
			return "", "", err
		}
	case info.IsDir() && isPartOfPack(abs):
		dir = packAbove(name, abs)
	case info.IsDir():
		dir = name
	default:
		dir = packAbove(filepath.Dir(name), filepath.Dir(abs))
	}
	absDir, err := filepath.Abs(dir)
	if err != nil || absDir == abs {
		return dir, "", err
	}
	rel, err = filepath.Rel(absDir, abs)
	return dir, filepath.ToSlash(rel), err
}

// packAbove climbs from a folder, given as the user wrote it and in full.
func packAbove(written, abs string) string {
	for dir := written; abs != filepath.Dir(abs); abs, dir = filepath.Dir(abs), filepath.Join(dir, "..") {
		if slices.Contains(conventionalFolders, filepath.Base(abs)) {
			return filepath.Join(dir, "..")
		}
	}
	return written
}

// Above returns the folder above the nearest conventional one that holds a file, given by its full path.
func Above(file string) (dir string, found bool) {
	own := filepath.Dir(file)
	dir = packAbove(own, own)
	return dir, dir != own
}

func isPartOfPack(abs string) bool {
	holdsPack := slices.ContainsFunc(conventionalFolders, func(folder string) bool {
		_, err := os.Stat(filepath.Join(abs, folder))
		return err == nil
	})
	return !holdsPack && (slices.Contains(conventionalFolders, filepath.Base(abs)) || filepath.Base(filepath.Dir(abs)) == "species")
}
