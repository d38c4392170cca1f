package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Selection is some files of a pack: those that a user named.
type Selection struct {
	Pack  *Pack
	Files []*File
}

// Select loads the packs of the paths, each once, as Locate finds them. A file
// that is named must be one of Instinct's, but may lie outside its pack.
func Select(paths []string, packFlag string) ([]*Selection, error) {
	var selections []*Selection
	byDir := map[string]*Selection{}
	chosen := map[*File]bool{}
	for _, name := range paths {
		dir, rel, err := Locate(name, packFlag)
		if err != nil {
			return nil, err
		}
		abs, _ := filepath.Abs(dir) // Locate has just done the same
		if byDir[abs] == nil {
			byDir[abs] = &Selection{Pack: Load(os.DirFS(dir), dir)}
			selections = append(selections, byDir[abs])
		}
		s := byDir[abs]
		files, err := s.include(name, rel)
		if err != nil {
			return nil, err
		}
		for _, f := range files {
			if !chosen[f] {
				chosen[f], s.Files = true, append(s.Files, f)
			}
		}
	}
	return selections, nil
}

// include returns the files at a path, which is rel in the pack. It reads those
// that loading the pack did not come across.
func (s *Selection) include(name, rel string) ([]*File, error) {
	if f := s.Pack.File(rel); f != nil {
		return []*File{f}, nil
	}
	under := func(f *File) bool { return rel == "" || strings.HasPrefix(f.Path, rel+"/") }
	files := slices.DeleteFunc(slices.Clone(s.Pack.files), func(f *File) bool { return !under(f) })
	if len(files) > 0 || rel == "" {
		return files, nil
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		files = read(os.DirFS(name), rel, name)
	} else if f := s.Pack.readFile(os.DirFS(filepath.Dir(name)), filepath.Base(name), rel, name); f != nil {
		files = []*File{f}
	} else {
		return nil, fmt.Errorf(`%s is not one of Instinct's files: it has no "format" such as instinct/behavior`, name)
	}
	s.Pack = New(slices.Concat(s.Pack.files, files)...)
	return files, nil
}
