package guide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
)

// recordGroup is the records of one kind, such as the species.
type recordGroup struct {
	*sim.RecordKind
	Title string
	Pages []*recordPage // by name

	byID     map[string]*recordPage
	idByFile map[string]string // of every record that could be a template
}

// recordPage is the page of a record, such as a species or a creature.
type recordPage struct {
	entry
	Group    *recordGroup
	Subtitle string
	Abstract bool
	Program  *programPage
	Settings []setting
	Routines []outlineRow
	Facts    []sim.Fact
	Seasons  []season
	Curves   []sim.Curve
	Extends  []link // the nearest first
	Heirs    []link

	root     *document.Node // with what it inherits
	programs []*programPage // its own and its subtrees
}

type season struct {
	Name, Region string
	Dates, Share string
	Spans        []span
	Params       []string
	Note         string
}

// span is a stretch of a leap year, in days.
type span struct{ First, Days int }

// addRecords gives a page to each of the pack's own records of a kind.
func (g *Guide) addRecords(kind *sim.RecordKind, own *pack.Pack) {
	group := &recordGroup{RecordKind: kind, Title: heading(kind.Plural), byID: map[string]*recordPage{}, idByFile: map[string]string{}}
	g.Records = append(g.Records, group)
	for _, file := range g.pack.Files(kind.Format) {
		group.idByFile[file.Root.Pos.FileName()] = kind.Name(file)
	}
	var profiles []sim.Profile
	var templates [][]string
	for _, file := range own.Files(kind.Format) {
		root, inherited := file.Root, []string(nil)
		if kind.Templates != nil && root.Get("extends") != nil {
			root, inherited = kind.Templates.Flatten(g.pack, file)
		}
		profile := kind.Profile(file, root)
		page := &recordPage{
			entry: g.newEntry(kind.Plural, profile.ID, profile.Name, file),
			Group: group, Subtitle: profile.Subtitle, Abstract: profile.Abstract, root: root,
		}
		page.Description = root.GetText("description")
		group.Pages, group.byID[page.ID] = append(group.Pages, page), page
		profiles, templates = append(profiles, profile), append(templates, inherited)
	}
	// Only now can the pages link to one another.
	for i, page := range group.Pages {
		page.linkTemplates(templates[i])
		g.describeProgram(page, profiles[i])
	}
	slices.SortStableFunc(group.Pages, func(a, b *recordPage) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	for _, page := range group.Pages {
		for _, used := range page.programs {
			used.Users = append(used.Users, user{page.link(), used != page.Program})
		}
	}
}

// describeProgram fills in a record's program, its params and its seasons.
func (g *Guide) describeProgram(page *recordPage, profile sim.Profile) {
	p := g.use(page, page.Group.Vocabulary, profile.Use)
	for _, m := range profile.Overrides {
		if p != nil && m.Value.Is(document.Number) && p.Param(m.Key).Is(document.Number) {
			p = p.Override([]*document.Node{{Kind: document.Object, Members: []document.Member{m}}}, &document.Report{})
		}
	}
	if p != nil {
		page.Settings = g.settings(p, page)
	}
	if p != nil && page.Program != nil {
		page.Routines = page.Program.outline(p.Routines, g.byCatalog[p.Catalog.Name].Href)
	}
	if p != nil && profile.Facts != nil {
		page.Facts = profile.Facts(p)
	}
	page.Curves = profile.Curves
	for _, phase := range profile.Seasons {
		page.addSeason(phase, p)
	}
	if page.Abstract {
		page.programs = nil // a template runs nothing
	}
}

func (b *recordPage) addSeason(phase sim.Season, p *program.Program) {
	first, _ := time.Parse("01-02", phase.Start) // decoding has checked both
	last, _ := time.Parse("01-02", phase.End)
	s := season{Name: phase.Name, Region: phase.Region, Dates: first.Format("2 Jan") + " – " + last.Format("2 Jan")}
	if from, to := first.YearDay()-1, last.YearDay(); from < to {
		s.Spans = []span{{from, to - from}}
	} else {
		s.Spans = []span{{0, to}, {from, 366 - from}}
	}
	if phase.Fraction < 1 {
		s.Share = fmt.Sprintf("%.4g %% of animals", phase.Fraction*100)
	}
	if phase.Note != nil {
		s.Note = valueText(phase.Note)
	}
	for _, m := range phase.Params.Entries() {
		s.Params = append(s.Params, m.Key+" = "+valueText(m.Value))
	}
	b.Seasons = append(b.Seasons, s)
	if p == nil || s.Params == nil {
		return
	}
	// Resolving again finds also what the season changes through a subtree's args.
	if during := p.Override([]*document.Node{phase.Params}, &document.Report{}); during != nil && len(during.Params) == len(p.Params) {
		for i, param := range during.Params {
			if value := valueText(param.Value); value != b.Settings[i].Value {
				b.Settings[i].Changes = append(b.Settings[i].Changes, change{value, "in " + phase.Name})
			}
		}
	}
}

func (b *recordPage) linkTemplates(ids []string) {
	for _, id := range slices.Backward(ids) {
		b.Extends = append(b.Extends, b.Group.linkTo(id))
		if template := b.Group.byID[id]; template != nil {
			template.Heirs = append(template.Heirs, b.link())
		}
	}
}

// linkTo leads nowhere for a record that is built in, or unknown.
func (group *recordGroup) linkTo(id string) link {
	if page := group.byID[id]; page != nil {
		return link{id, page.Href}
	}
	return link{id, ""}
}
