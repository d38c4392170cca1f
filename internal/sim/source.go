package sim

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/creature"
)

// Source is all that a world is built from, with the overrides of flags already applied.
type Source struct {
	Root *document.Node // the scenario
	// Generated says that there was no scenario file. Root then has world, duration_s, one spawn
	// {species: SLUG} for each species, and what flags set. The world chooses the rest: counts,
	// size_m (where Root.Get("size_m") is nil), the time and the place.
	Generated bool
	Packs     []*pack.Pack // in the order of lookup: the user's, then the built-in one
	Workers   int          // 0 for one on each core
	Report    *document.Report

	used   []*pack.File
	joined *pack.Pack // both packs as one
}

// Record is a species or creature file, with the pack to compile its program in.
type Record struct {
	File *pack.File
	Pack *pack.Pack
}

// Species finds the species whose slug is the text of name, or reports an error there.
func (s *Source) Species(name *document.Node) (Record, bool) { return s.use(pack.Species, name) }

// Creature finds the creature whose id is the text of name, or reports an error there.
func (s *Source) Creature(name *document.Node) (Record, bool) { return s.use(pack.Creature, name) }

func (s *Source) use(format pack.Format, name *document.Node) (Record, bool) {
	record, ok := s.Peek(format, name)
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

// Bestiary returns the pack in which creatures, adds and templates are looked up.
func (s *Source) Bestiary() *pack.Pack { return creature.Join(s.Packs[0], s.Packs[1:]...) }

// Uses reports whether the world has asked for the species or creature of that name.
func (s *Source) Uses(format pack.Format, name string) bool {
	return slices.ContainsFunc(s.used, func(file *pack.File) bool { return file.Format == format && RecordName(file) == name })
}

// Peek is like Species or Creature, but does not count as a use, and gives the one of Packs that
// holds the file.
func (s *Source) Peek(format pack.Format, name *document.Node) (Record, bool) {
	what, key, code := "species", "slug", "UnknownSpecies"
	if format == pack.Creature {
		what, key, code = "creature", "id", "UnknownCreature"
	}
	var known []string
	for _, p := range s.Packs {
		var found []*pack.File
		for _, file := range p.Files(format) {
			known = append(known, RecordName(file))
			if RecordName(file) == name.Text {
				found = append(found, file)
			}
		}
		if len(found) > 0 {
			for _, twin := range found[1:] {
				s.Report.Error(twin.Root.Pos, "DuplicateId", "the %s %q is also in %s", what, name.Text, found[0].Root.Pos.FileName())
			}
			return Record{found[0], p}, true
		}
		if file := unreadable(p, key, name.Text); file != nil {
			s.Report.Add(file.Findings...)
			return Record{}, false
		}
	}
	slices.Sort(known)
	s.Report.Error(name.Pos, code, "there is no %s %q", what, name.Text).Suggest(name.Text, slices.Compact(known))
	return Record{}, false
}

// unreadable returns the file that seems meant to be the record of that name but cannot be read.
// Otherwise a slip in it would be blamed on the scenario, or a built-in record would stand in.
func unreadable(p *pack.Pack, key, name string) *pack.File {
	for _, file := range p.All() {
		if file.Root == nil && nameByPath(file.Path) == name {
			return file
		}
	}
	return p.BrokenFileOf(key, name)
}

// RecordName returns a creature's id or a species' slug, which is by default the name of its folder.
func RecordName(file *pack.File) string {
	if file.Format != pack.Species {
		return file.Root.GetText("id")
	}
	if slug := file.Root.GetText("slug"); slug != "" {
		return slug
	}
	return nameByPath(file.Root.Pos.FileName())
}

// nameByPath gives "fox" for fox/species.json and for fox.yaml.
func nameByPath(path string) string {
	if name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)); name != "species" {
		return name
	}
	return filepath.Base(filepath.Dir(path))
}
