// Package pack reads a folder of programs, species, creatures, scenarios and
// tests, and knows each file by its format.
package pack

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/program"
)

// File is one of Instinct's files in a pack.
type File struct {
	Path   string // inside the pack, with slashes
	Format Format
	// Root is nil if the file could not be parsed, or is of another version.
	Root     *document.Node
	Data     []byte
	Findings document.Findings // from reading it
	Program  *program.Source   // of a Behavior file
}

// Pack is the files of one folder. It is not changed once loaded.
type Pack struct {
	files    []*File // by path
	programs map[string][]*File
	broken   map[[2]string]*File // see BrokenFileOf
}

// Load reads every JSON and YAML file under fsys, except in hidden folders and
// node_modules. Findings name the files as lying in shownDir.
func Load(fsys fs.FS, shownDir string) *Pack {
	var files []*File
	add := func(file *File) {
		if file != nil {
			files = append(files, file)
		}
	}
	walk(fsys, ".", nil, func(name string, err error) {
		var data []byte
		if err == nil {
			data, err = readBounded(fsys, name)
		}
		shown := filepath.Join(shownDir, filepath.FromSlash(name))
		if err != nil {
			add(unreadable(name, shown, err))
			return
		}
		add(Parse(name, shown, data))
	})
	return New(files...)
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

// New makes a pack of files that have been read.
func New(files ...*File) *Pack {
	p := &Pack{files: slices.Clone(files), programs: map[string][]*File{}}
	slices.SortStableFunc(p.files, func(a, b *File) int { return strings.Compare(a.Path, b.Path) })
	for _, f := range p.files {
		if f.Program != nil {
			p.programs[f.Program.ID] = append(p.programs[f.Program.ID], f)
		}
	}
	p.indexBroken()
	return p
}

// All lists every file, the unreadable ones too.
func (p *Pack) All() []*File { return p.files }

// Files lists the readable files of one format.
func (p *Pack) Files(format Format) []*File {
	var files []*File
	for _, f := range p.files {
		if f.Format == format && f.Root != nil {
			files = append(files, f)
		}
	}
	return files
}

// File returns the file at a path inside the pack, or nil.
func (p *Pack) File(name string) *File {
	i, found := slices.BinarySearchFunc(p.files, name, func(f *File, name string) int { return strings.Compare(f.Path, name) })
	if !found {
		return nil
	}
	return p.files[i]
}

// Findings lists what was found in reading the files: all that can be said of
// them without a vocabulary.
func (p *Pack) Findings() document.Findings {
	var report document.Report
	for _, f := range p.files {
		report.Add(f.Findings...)
		if f.Program != nil {
			report.Add(f.Program.Findings...)
			p.reportDuplicates(f, &report)
		}
	}
	return report.Findings()
}

// Replace returns a copy of the pack in which the file at name, new or not,
// holds root.
func (p *Pack) Replace(name string, root *document.Node) *Pack {
	changed := &File{Path: name}
	if old := p.File(name); old != nil {
		changed.Data, changed.Findings = old.Data, old.Findings
	}
	changed.classify(root)
	return New(append(slices.DeleteFunc(slices.Clone(p.files), func(f *File) bool { return f.Path == name }), changed)...)
}
