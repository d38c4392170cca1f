package sim

import (
	"path/filepath"
	"slices"

	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/pack"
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
}

// Record is a species or creature file, with the pack to compile its program in.
type Record struct {
	File *pack.File
	Pack *pack.Pack
}

// Species finds the species whose slug is the text of name, or reports an error there.
func (s *Source) Species(name *document.Node) (Record, bool) {
	return s.record(pack.Species, "species", "UnknownSpecies", name)
}

// Creature finds the creature whose id is the text of name, or reports an error there.
func (s *Source) Creature(name *document.Node) (Record, bool) {
	return s.record(pack.Creature, "creature", "UnknownCreature", name)
}

func (s *Source) record(format pack.Format, what, code string, name *document.Node) (Record, bool) {
	var known []string
	for _, p := range s.Packs {
		var found []*pack.File
		for _, file := range p.Files(format) {
			known = append(known, RecordName(file))
			if RecordName(file) == name.Text {
				found = append(found, file)
			}
		}
		if len(found) == 0 {
			continue
		}
		s.Report.Add(found[0].Findings...)
		for _, twin := range found[1:] {
			s.Report.Error(twin.Root.Pos, "DuplicateId", "the %s %q is also in %s", what, name.Text, found[0].Root.Pos.FileName())
		}
		return Record{found[0], p}, true
	}
	slices.Sort(known)
	s.Report.Error(name.Pos, code, "there is no %s %q", what, name.Text).Suggest(name.Text, slices.Compact(known))
	return Record{}, false
}

// RecordName returns a creature's id or a species' slug, which is by default the name of its folder.
func RecordName(file *pack.File) string {
	if file.Format != pack.Species {
		return file.Root.GetText("id")
	}
	if slug := file.Root.GetText("slug"); slug != "" {
		return slug
	}
	return filepath.Base(filepath.Dir(file.Root.Pos.FileName()))
}
