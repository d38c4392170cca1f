// Package pack reads a folder of programs, species, creatures, scenarios and
// tests, and knows each file by its format.
package pack

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// File is one of Instinct's files in a pack.
type File struct {
	Path   string // inside the pack, with slashes
	Shown  string // its name in findings, if it was read by Parse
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
func Load(fsys fs.FS, shownDir string) *Pack { return New(read(fsys, "", shownDir)...) }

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
		changed.Shown, changed.Data, changed.Findings = old.Shown, old.Data, old.Findings
	}
	changed.classify(root)
	return p.With(changed)
}

// With returns a copy of the pack in which these files take the place of any with their paths.
func (p *Pack) With(files ...*File) *Pack {
	replaced := map[string]bool{}
	for _, f := range files {
		replaced[f.Path] = true
	}
	return New(append(slices.DeleteFunc(slices.Clone(p.files), func(f *File) bool { return replaced[f.Path] }), files...)...)
}
