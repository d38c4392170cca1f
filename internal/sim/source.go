package sim

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// Source is all that a world is built from, with the overrides of flags already applied.
type Source struct {
	Root *document.Node // the scenario
	// Generated says that there was no scenario file. Root then has world, duration_s, one spawn
	// {NOUN: NAME} for each record, and what flags set. The world chooses the rest: counts,
	// size_m (where Root.Get("size_m") is nil), the time and the place.
	Generated bool
	// Checking says that only findings are wanted, and the run will not be played. One creature then
	// stands for each spawn, and a world may leave out whatever cannot be at fault.
	Checking bool
	Packs    []*pack.Pack // in the order of lookup: the user's, then the built-in one
	Workers  int          // 0 for one on each core
	Report   *document.Report
	Shared   *Shared // nil unless other runs differ from this one only in their seed

	used   []*pack.File
	joined *pack.Pack // both packs as one
}

// Record is a file of a RecordKind, with the pack to compile its program in.
type Record struct {
	File *pack.File
	Pack *pack.Pack
}

// Use finds the record whose name is the text of name, or reports an error there.
func (s *Source) Use(kind *RecordKind, name *document.Node) (Record, bool) {
	record, ok := s.Peek(kind, name)
	if ok && !slices.Contains(s.used, record.File) {
		s.used = append(s.used, record.File)
		s.Report.Add(record.File.Findings...)
	}
	if ok && record.Pack != s.Packs[0] {
		// The user's programs hide built-in ones for a built-in record too.
		if s.joined == nil {
			shadowed := func(file *pack.File) bool { return record.Pack.File(file.Path) != nil }
			s.joined = pack.New(slices.Concat(slices.DeleteFunc(slices.Clone(s.Packs[0].All()), shadowed), record.Pack.All())...)
		}
		record.Pack = s.joined
	}
	return record, ok
}

// Uses reports whether the world has asked for the record of that name.
func (s *Source) Uses(kind *RecordKind, name string) bool {
	return slices.ContainsFunc(s.used, func(file *pack.File) bool { return file.Format == kind.Format && kind.Name(file) == name })
}

// Peek is like Use, but does not count as a use, and gives the one of Packs that holds the file.
func (s *Source) Peek(kind *RecordKind, name *document.Node) (Record, bool) {
	var known []string
	for _, p := range s.Packs {
		var found []*pack.File
		for _, file := range p.Files(kind.Format) {
			known = append(known, kind.Name(file))
			if kind.Name(file) == name.Text {
				found = append(found, file)
			}
		}
		if len(found) > 0 {
			for _, twin := range found[1:] {
				s.Report.Error(twin.Root.Pos, "DuplicateId", "the %s %q is also in %s", kind.Noun(), name.Text, found[0].Root.Pos.FileName())
			}
			return Record{found[0], p}, true
		}
		if file := unreadable(p, kind, name.Text); file != nil {
			s.Report.Add(file.Findings...)
			return Record{}, false
		}
	}
	slices.Sort(known)
	s.Report.Error(name.Pos, kind.UnknownCode, "there is no %s %q", kind.Noun(), name.Text).Suggest(name.Text, slices.Compact(known))
	return Record{}, false
}

// unreadable returns the file that seems meant to be the record of that name but cannot be read.
// Otherwise a mistake in it would be blamed on the scenario, or a built-in record would stand in.
func unreadable(p *pack.Pack, kind *RecordKind, name string) *pack.File {
	for _, file := range p.All() {
		if file.Root == nil && kind.nameByPath(file.Path) == name {
			return file
		}
	}
	return p.BrokenFileOf(kind.NameKey, name)
}
