package guide

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/species"
)

// beingPage is the page of a species or a creature.
type beingPage struct {
	entry
	Kind       string // "species" or "creature"
	Scientific string
	Abstract   bool
	Program    *programPage
	Settings   []setting
	Seasons    []season
	Wary       *waryDistance // of a species
	Extends    []link        // the nearest first
	Heirs      []link

	guide    *Guide
	root     *document.Node // with what it inherits
	shape    *shape.Shape
	programs []*programPage // its own and its subtrees
}

type season struct {
	*species.Phase
	Dates, Share string
	Spans        []span
	Params       []string
	Note         string
}

// span is a stretch of a leap year, in days.
type span struct{ First, Days int }

func (g *Guide) addSpecies(own *pack.Pack) {
	for _, file := range own.Files(pack.Species) {
		root := file.Root
		being := &beingPage{
			entry: g.newEntry("species", species.Slug(file), cmp.Or(root.Get("common_names").GetText("en"), root.GetText("id")), file),
			Kind:  "species", Scientific: root.GetText("id"), guide: g, root: root, shape: shape.Of(reflect.TypeFor[species.Record]()),
		}
		being.Description = root.GetText("description")
		g.Species = append(g.Species, being)
		behavior := root.Get("behavior")
		p := g.use(being, "wildlife", pack.Use{Program: behavior.Get("program"), Beside: file.Path, Layers: []*document.Node{behavior.Get("params")}})
		if p != nil {
			being.Settings = g.settings(p, being)
		}
		if record := species.Decode(file, &document.Report{}); record != nil {
			for i := range record.Seasonal.Phases {
				being.addSeason(&record.Seasonal.Phases[i], p)
			}
			if p != nil {
				being.Wary = newWaryDistance(record, p)
			}
		}
	}
}

func (b *beingPage) addSeason(phase *species.Phase, p *program.Program) {
	first, _ := time.Parse("01-02", phase.Start) // decoding has checked both
	last, _ := time.Parse("01-02", phase.End)
	s := season{Phase: phase, Dates: first.Format("2 Jan") + " – " + last.Format("2 Jan")}
	if from, to := first.YearDay()-1, last.YearDay(); from < to {
		s.Spans = []span{{from, to - from}}
	} else {
		s.Spans = []span{{0, to}, {from, 366 - from}}
	}
	if phase.Fraction < 1 {
		s.Share = fmt.Sprintf("%.4g %% of animals", phase.Fraction*100)
	}
	if phase.Note != nil {
		s.Note = valueText(document.FromValue(phase.Note, document.Pos{}))
	}
	for _, m := range phase.BehaviorParams.Entries() {
		s.Params = append(s.Params, m.Key+" = "+valueText(m.Value))
	}
	b.Seasons = append(b.Seasons, s)
	if p == nil || s.Params == nil {
		return
	}
	// Resolving again finds also what the season changes through a subtree's args.
	if during := p.Override([]*document.Node{phase.BehaviorParams}, &document.Report{}); during != nil && len(during.Params) == len(p.Params) {
		for i, param := range during.Params {
			if value := valueText(param.Value); value != b.Settings[i].Value {
				b.Settings[i].Changes = append(b.Settings[i].Changes, change{value, "in " + phase.Name})
			}
		}
	}
}

func (g *Guide) addCreatures(own *pack.Pack) {
	for _, file := range g.pack.Files(pack.Creature) {
		g.templates[file.Root.Pos.FileName()] = file.Root.GetText("id")
	}
	files := own.Files(pack.Creature)
	for _, file := range files {
		being := &beingPage{
			entry: g.newEntry("creatures", file.Root.GetText("id"), file.Root.GetText("name"), file),
			Kind:  "creature", Abstract: creature.IsAbstract(file), guide: g, root: file.Root, shape: shape.Of(reflect.TypeFor[creature.Record]()),
		}
		g.Creatures, g.creatures[being.ID] = append(g.Creatures, being), being
	}
	for i, being := range g.Creatures {
		if being.root.Get("extends") != nil {
			g.inherit(being, files[i])
		}
		being.Description = being.root.GetText("description")
		ai := being.root.Get("ai")
		p := g.use(being, "combat", pack.Use{Program: ai.Get("behavior_tree"), Beside: being.File, Layers: []*document.Node{ai.Get("params")}})
		if leash := ai.Member("leash_range"); p != nil && leash != nil && leash.Value.Is(document.Number) && p.Param("leash_range").Is(document.Number) {
			// A creature's own leash wins over the tree's param of that name.
			p = p.Override([]*document.Node{{Kind: document.Object, Members: []document.Member{*leash}}}, &document.Report{})
		}
		if p != nil {
			being.Settings = g.settings(p, being)
		}
		if being.Abstract {
			being.programs = nil // a template runs nothing
		}
	}
}

func (g *Guide) inherit(being *beingPage, file *pack.File) {
	var ancestors []string
	being.root, ancestors = creature.Flatten(g.pack, file)
	for _, id := range slices.Backward(ancestors) {
		being.Extends = append(being.Extends, g.creatureLink(id))
		if template := g.creatures[id]; template != nil {
			template.Heirs = append(template.Heirs, being.link())
		}
	}
}

// creatureLink leads nowhere for a creature that is built in, or unknown.
func (g *Guide) creatureLink(id string) link {
	if being := g.creatures[id]; being != nil {
		return link{id, being.Href}
	}
	return link{id, ""}
}
