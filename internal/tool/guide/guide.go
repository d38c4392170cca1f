// Package guide writes a pack's field guide: static pages for its programs, species and creatures,
// and for the vocabularies, nodes and lint rules behind them.
package guide

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/check"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// Guide is all that the pages say. Its exported fields are for their templates.
type Guide struct {
	Title        string
	Programs     []*programPage
	Records      []*recordGroup
	Vocabularies []*vocabularyPage
	Problems     []problem
	// Findings are those of linting the whole pack.
	Findings document.Findings

	pack      *pack.Pack // with the built-in templates and programs that it does not hide
	set       *vocab.Set
	prefix    string // what findings put before a path in the pack
	names     names
	bySource  map[*program.Source]*programPage
	byCatalog map[string]*vocabularyPage
	byFile    map[string][]problem
}

// entry is what every program, record and vocabulary has.
type entry struct {
	Href        string // from the guide's root
	ID, Name    string
	Description string
	File        string // in the pack; "" if it is built in
	Problems    []problem
}

// Summary is the first sentence of the description.
func (e entry) Summary() string {
	text := strings.Join(strings.Fields(e.Description), " ")
	if first, _, more := strings.Cut(text, ". "); more {
		return first + "."
	}
	return text
}

// Faulty reports whether its file has an error.
func (e entry) Faulty() bool {
	return slices.ContainsFunc(e.Problems, func(p problem) bool { return p.Severity == document.Error })
}

type link struct{ Text, Href string }

func (e entry) link() link { return link{e.Name, e.Href} }

type problem struct {
	Severity          document.Severity
	Code, Place, Text string
}

// New reads the pack that was loaded from dir. Whatever is at fault is said on its page, and the
// rest is described all the same.
func New(p *pack.Pack, dir, title string) *Guide {
	joined := p
	for _, kind := range worlds.RecordKinds() {
		if kind.Templates != nil {
			joined = kind.Templates.Join(joined, worlds.Builtin())
		}
	}
	g := &Guide{
		Title: title, Findings: check.Files(p, p.All()),
		pack: joined, set: vocab.Of(joined), prefix: filepath.Clean(dir) + string(filepath.Separator), names: names{},
		bySource: map[*program.Source]*programPage{}, byCatalog: map[string]*vocabularyPage{}, byFile: map[string][]problem{},
	}
	for _, f := range g.Findings {
		found := problem{f.Severity, f.Code, g.place(f.Pos), strings.ReplaceAll(f.Text(), " "+g.prefix, " ")}
		g.Problems = append(g.Problems, found)
		g.byFile[f.Pos.FileName()] = append(g.byFile[f.Pos.FileName()], found)
	}
	g.addVocabularies()
	g.addPrograms(p)
	for _, kind := range worlds.RecordKinds() {
		if kind.Profile != nil {
			g.addRecords(kind, p)
		}
	}
	return g
}

// place is a position as seen from the pack, so that the pages are the same wherever that lies.
func (g *Guide) place(pos document.Pos) string {
	return filepath.ToSlash(strings.TrimPrefix(pos.String(), g.prefix))
}

// newEntry gives a thing its page in a folder. Its file is nil if it is built in.
func (g *Guide) newEntry(folder, id, name string, file *pack.File) entry {
	e := entry{Href: g.names.take(folder, id), ID: id, Name: cmp.Or(strings.TrimSpace(name), strings.TrimSpace(id))}
	if file != nil {
		e.File, e.Name = file.Path, cmp.Or(e.Name, file.Path)
		if file.Root != nil {
			e.Problems = g.byFile[file.Root.Pos.FileName()]
		}
	}
	return e
}

// catalog returns a vocabulary, or nil if its file is at fault.
func (g *Guide) catalog(name string) *program.Catalog {
	if page := g.byCatalog[name]; page != nil {
		return page.catalog
	}
	return nil
}
