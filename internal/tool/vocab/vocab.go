// Package vocab knows the vocabularies that a pack can use without a host's
// code: the built-in ones, and those that its vocabulary files describe.
package vocab

import (
	"cmp"
	"maps"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// Set is the vocabularies of one pack.
type Set struct {
	Pack     *pack.Pack
	catalogs map[string]*program.Catalog
	findings map[string]document.Findings // of the file behind each
}

// Of reads the vocabulary files of a pack.
func Of(p *pack.Pack) *Set {
	s := &Set{Pack: p, catalogs: map[string]*program.Catalog{}, findings: map[string]document.Findings{}}
	closed := map[string]bool{} // only the stage runs these, so no host adds to them
	for _, world := range worlds.Known() {
		for _, catalog := range world.Catalogs() {
			s.catalogs[catalog.Name] = catalog
			closed[catalog.Name] = world.Records == nil || world.Records.Vocabulary != catalog.Name
		}
	}
	firsts := map[string]*pack.File{}
	for _, f := range p.Files(pack.Vocabulary) {
		var report document.Report
		report.Add(f.Findings...)
		name := f.Root.GetText("id")
		if s.catalogs[name] == nil {
			s.catalogs[name] = program.NewCatalog(name)
		}
		if closed[name] {
			report.Warn(f.Root.At("id").Pos, "BuiltInName", "%q is the id of a built-in vocabulary, so programs get its sensors and actions as well as these", name).
				Hint("give yours another id")
		}
		if first := firsts[name]; first != nil {
			report.Error(f.Root.At("id").Pos, "DuplicateId", "the vocabulary %.60q is already described in %s", name, first.Root.Pos.FileName())
		} else {
			firsts[name] = f
			s.catalogs[name].AddFile(f.Root, &report)
		}
		s.findings[name] = append(s.findings[name], report.Findings()...)
	}
	return s
}

// Names lists the vocabularies.
func (s *Set) Names() []string { return slices.Sorted(maps.Keys(s.catalogs)) }

// Findings returns what is wrong with the file of a vocabulary.
func (s *Set) Findings(name string) document.Findings { return s.findings[name] }

// Draft returns as much of a vocabulary as could be read, whatever is wrong with its file, or nil.
func (s *Set) Draft(name string) *program.Catalog { return s.catalogs[name] }

// Catalog returns the vocabulary that was named at pos. It returns nil, and
// reports why, if there is none that is sound.
func (s *Set) Catalog(name string, pos document.Pos, report *document.Report) *program.Catalog {
	report.Add(s.findings[name]...)
	if s.findings[name].HasErrors() {
		return nil
	}
	if broken := s.Pack.BrokenFileOf("id", name); s.catalogs[name] == nil && broken != nil {
		report.Add(broken.Findings...)
	} else if s.catalogs[name] == nil {
		f := report.Error(pos, "UnknownVocabulary", "there is no vocabulary %.60q", name)
		if _, near := document.Closest(name, s.Names()); near {
			f.Suggest(name, s.Names())
		} else {
			f.Hint("have the host write it into the pack, with Vocabulary.WriteJSON")
		}
	}
	return s.catalogs[name]
}

// Resolve fills in a program with the vocabulary that it names, as seen from
// the file at beside. More programs may be given for it to use as subtrees.
func (s *Set) Resolve(source *program.Source, use pack.Use, more []*program.Source, report *document.Report) *program.Program {
	if source.Unusable {
		report.Add(source.Findings...)
		return nil
	}
	catalog := s.Catalog(cmp.Or(source.Vocabulary, program.DefaultVocabulary), source.Doc.At("vocabulary").Pos, report)
	if catalog == nil {
		report.Add(source.Findings...)
		return nil
	}
	return s.Pack.Library(catalog, use.Beside).With(more...).WithRoutines(use.Routines).Resolve(source, use.Layers, report)
}

// Find returns the program that a use names, in whichever vocabulary. It
// reports that there is none, and returns nil.
func (s *Set) Find(use pack.Use, report *document.Report) *program.Source {
	var ids []string
	for _, name := range s.Names() {
		library := s.Pack.Library(s.catalogs[name], use.Beside)
		if source := library.Find(use.Program.Text); source != nil {
			return source
		}
		ids = append(ids, library.IDs()...)
	}
	slices.Sort(ids)
	pack.ReportUnknownProgram(use.Program, slices.Compact(ids), report)
	return nil
}
