package pack

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// read reads the documents under fsys, which is the folder at in a pack and is
// shown as shownDir.
func read(fsys fs.FS, at, shownDir string) []*File {
	return New().reread(fsys, at, shownDir, func(string) bool { return true })
}

// Reload is Load for the files whose paths are wanted. Those that the pack already has, unchanged,
// are not parsed again.
func (p *Pack) Reload(fsys fs.FS, shownDir string, wanted func(name string) bool) *Pack {
	return New(p.reread(fsys, "", shownDir, wanted)...)
}

func (p *Pack) reread(fsys fs.FS, at, shownDir string, wanted func(name string) bool) []*File {
	var files []*File
	walk(fsys, ".", nil, func(name string, err error) {
		inPack, shown := path.Join(at, name), filepath.Join(shownDir, filepath.FromSlash(name))
		if !wanted(inPack) {
			return
		}
		if err != nil {
			files = append(files, unreadable(inPack, shown, err))
		} else if f := p.readFile(fsys, name, inPack, shown); f != nil {
			files = append(files, f)
		}
	})
	return files
}

func (p *Pack) readFile(fsys fs.FS, name, inPack, shown string) *File {
	data, err := readBounded(fsys, name)
	if err != nil {
		return unreadable(inPack, shown, err)
	}
	if known := p.File(inPack); known != nil && known.Shown == shown && bytes.Equal(known.Data, data) {
		return known
	}
	return Parse(inPack, shown, data)
}

// Paths lists the files that Load would read, and the folders that it could not.
func Paths(fsys fs.FS) (names []string) {
	walk(fsys, ".", nil, func(name string, _ error) { names = append(names, name) })
	return names
}

// walk visits the documents under dir. It follows links to folders, as packs
// often share their programs that way, but not round in a circle.
func walk(fsys fs.FS, dir string, above []fs.FileInfo, visit func(name string, err error)) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		visit(dir, err)
	}
	if info, err := fs.Stat(fsys, dir); err == nil {
		above = append(above, info)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules" || entry.Name() == "__MACOSX" {
			continue
		}
		if entry.Type().IsRegular() && !document.IsDocument(name) {
			continue
		}
		switch info, err := fs.Stat(fsys, name); {
		case err == nil && info.IsDir():
			if !isAmong(info, above) {
				walk(fsys, name, above, visit)
			}
		case document.IsDocument(name) && (err != nil || info.Mode().IsRegular()):
			visit(name, err)
		}
	}
}

// readBounded reads just enough to tell that a file is too large.
func readBounded(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return io.ReadAll(io.LimitReader(f, document.MaxFileBytes+1))
}

func unreadable(name, shown string, err error) *File {
	var report document.Report
	report.Error(document.Pos{File: document.NewFile(shown, ""), Line: 1, Column: 1}, "Unreadable", "%v", err)
	return &File{Path: name, Findings: report.Findings()}
}

func isAmong(dir fs.FileInfo, others []fs.FileInfo) bool {
	return slices.ContainsFunc(others, func(other fs.FileInfo) bool { return os.SameFile(dir, other) })
}
