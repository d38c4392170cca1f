package pack

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// conventionalFolders are those whose parent is a pack.
var conventionalFolders = []string{"behaviors", "species", "creatures", "scenarios", "tests"}

// Locate finds the pack of a path. A folder is its own pack. That of a file is
// the folder above the nearest conventional one that holds it, else the file's
// own. A packFlag that is not empty overrides both. rel is the path inside the
// pack, with slashes, and "" for the pack itself.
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

// Open loads the pack of a path, as Locate finds it. A file that is named is
// in the pack even if it lies outside its folder, or has an unusual ending.
func Open(name, packFlag string) (p *Pack, rel string, err error) {
	dir, rel, err := Locate(name, packFlag)
	if err != nil {
		return nil, "", err
	}
	p = Load(os.DirFS(dir), dir)
	return p.Include(name, rel), rel, nil
}

// Include returns the pack with the file name in it at rel, reading that file
// if it is not there yet. A file that is not Instinct's is left out.
func (p *Pack) Include(name, rel string) *Pack {
	if info, err := os.Stat(name); err != nil || info.IsDir() || p.File(rel) != nil {
		return p
	}
	data, err := readBounded(os.DirFS(filepath.Dir(name)), filepath.Base(name))
	file := Parse(rel, name, data)
	if err != nil {
		file = unreadable(rel, name, err)
	}
	if file == nil {
		return p
	}
	return New(append(slices.Clone(p.files), file)...)
}

func isAmong(dir fs.FileInfo, others []fs.FileInfo) bool {
	return slices.ContainsFunc(others, func(other fs.FileInfo) bool { return os.SameFile(dir, other) })
}
