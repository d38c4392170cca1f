package pack

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Use is one use of a program: by a species, a creature, a test or a host.
type Use struct {
	Program  *document.Node    // its id, where the user wrote it
	Beside   string            // the path of the file that names it, if any
	Layers   []*document.Node  // objects of param overrides; a later one wins
	Routines []program.Routine // further entry points, such as a creature's reactions
}

// Resolve finds the program that a use names and fills in its params. It
// returns nil if there is no such program, or none that can be read.
func (p *Pack) Resolve(catalog *program.Catalog, use Use, report *document.Report) *program.Program {
	library := p.Library(catalog, use.Beside)
	source := library.Find(use.Program.Text)
	if source == nil {
		unknownProgram(use.Program, report).SuggestFrom(use.Program.Text, library.IDs)
		return nil
	}
	return library.WithRoutines(use.Routines).Resolve(source, use.Layers, report)
}

// ReportUnknownProgram reports that id is none of the known ones.
func ReportUnknownProgram(id *document.Node, known []string, report *document.Report) {
	unknownProgram(id, report).Suggest(id.Text, known)
}

func unknownProgram(id *document.Node, report *document.Report) *document.Finding {
	return report.Error(id.Pos, "UnknownProgram", "there is no program %.60q", id.Text)
}

// isLocal reports whether f is a species' own behavior.json. Several species
// may give theirs the same id, since each finds its own first.
func isLocal(f *File) bool {
	base := path.Base(f.Path)
	return strings.EqualFold(strings.TrimSuffix(base, path.Ext(base)), "behavior")
}

// reportDuplicates reports f if an earlier shared program has its id.
func (p *Pack) reportDuplicates(f *File, report *document.Report) {
	if first := p.shared(f.Program.ID); f.Program.ID != "" && first != f && !isLocal(f) {
		report.Error(f.Program.Place(), "DuplicateId", "the id %.60q is already that of %s", f.Program.ID, first.Program.Place().FileName()).
			Hint("give each program its own id")
	}
}

// shared is the file that an id means from anywhere in the pack, or nil.
func (p *Pack) shared(id string) *File {
	files := p.programs[id]
	if len(files) == 0 {
		return nil
	}
	return files[max(slices.IndexFunc(files, func(f *File) bool { return !isLocal(f) }), 0)]
}

// Library is the programs that can be named from one place in a pack.
type Library struct {
	pack     *Pack
	catalog  *program.Catalog
	beside   []*program.Source
	routines []program.Routine
}

// Library gives the view from the file at the path beside: the behavior.json
// next to it, then the pack's programs, then the vocabulary's built-in ones.
func (p *Pack) Library(catalog *program.Catalog, beside string) Library {
	l := Library{pack: p, catalog: catalog}
	for _, ext := range []string{".json", ".jsonc", ".yaml", ".yml", ".JSON", ".YAML", ".YML"} {
		if f := p.File(path.Join(path.Dir(beside), "behavior"+ext)); beside != "" && f != nil && f.Program != nil {
			l.beside = append(l.beside, f.Program)
		}
	}
	return l
}

// With returns the library with more programs, which hide all others.
func (l Library) With(sources ...*program.Source) Library {
	l.beside = slices.Concat(sources, l.beside)
	return l
}

// WithRoutines returns a library that gives these routines to the program that it resolves.
func (l Library) WithRoutines(routines []program.Routine) Library {
	l.routines = routines
	return l
}

// Resolve fills in a program with subtrees from the library. It is an error to
// use an id that two of the pack's programs have.
func (l Library) Resolve(source *program.Source, layers []*document.Node, report *document.Report) *program.Program {
	resolved := program.Resolve(source, l.catalog, l, layers, l.routines, report)
	if resolved == nil {
		return nil
	}
	for _, used := range append([]*program.Source{source}, resolved.Subtrees...) {
		if shared := l.pack.shared(used.ID); shared != nil && shared.Program == used && !isLocal(shared) {
			for _, f := range l.pack.programs[used.ID] {
				l.pack.reportDuplicates(f, report)
			}
		}
	}
	return resolved
}

// Find returns the program with that id, or nil.
func (l Library) Find(id string) *program.Source {
	hasID := func(s *program.Source) bool { return s.ID == id }
	if i := slices.IndexFunc(l.beside, hasID); i >= 0 {
		return l.beside[i]
	}
	if f := l.pack.shared(id); f != nil {
		return f.Program
	}
	if f := l.pack.BrokenFileOf("id", id); f != nil {
		return program.Unreadable(id, f.Findings)
	}
	if i := slices.IndexFunc(l.catalog.Builtins, hasID); i >= 0 {
		return l.catalog.Builtins[i]
	}
	return nil
}

// IDs lists the programs that Find knows.
func (l Library) IDs() []string {
	ids := slices.Sorted(maps.Keys(l.pack.programs))
	for _, source := range slices.Concat(l.beside, l.catalog.Builtins) {
		if l.pack.programs[source.ID] == nil {
			ids = append(ids, source.ID)
		}
	}
	return ids
}
