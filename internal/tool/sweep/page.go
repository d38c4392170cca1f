package sweep

import (
	"bufio"
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

var (
	//go:embed report.html
	pageText string
	//go:embed report.css
	style string
)

var pageTemplate = PageTemplate(pageText)

// PageTemplate parses a report on first use. Its {{style}} gives the style sheet that reports share.
func PageTemplate(text string) func() *template.Template {
	return sync.OnceValue(func() *template.Template {
		funcs := template.FuncMap{"style": func() template.CSS { return template.CSS(style) }}
		return template.Must(template.New("").Funcs(funcs).Parse(text))
	})
}

// The widths of plots, in pixels: two or three fit in a row.
const (
	widePlot   = 520
	narrowPlot = 330
)

type page struct {
	Title, Size, Seeds, Setup, Replay string
	Outcomes                          bool // runs are won or lost
	Axes                              grid
	Remarks                           []string
	Legend                            []string
	Sections                          []section
	Unmoved                           []section // folded away
}

type section struct {
	Title, Subtitle, Note string
	Plots                 []plot
	Head                  []string
	Rows                  []tableRow
}

type tableRow struct {
	Labels []string
	Cells  []Cell
}

func (res *Results) title() string { return cmp.Or(res.Name, res.Scenario) }

func (res *Results) size() string {
	return document.Count(res.Runs(), "run") + ": " + document.Count(res.Axes.size(), "variant") + " × " + document.Count(len(res.seeds), "seed")
}

func (res *Results) writePage(w io.Writer) error {
	headlines, budgets, l := res.headlines(), res.budgetFigures(), res.Axes.layout()
	p := page{
		Title: res.title(), Size: res.size(), Seeds: strings.Join(atMost(20, ranges(res.seeds)), ", "),
		Setup: res.Typed(), Replay: res.replay(0),
		Outcomes: res.kept.Outcomes, Axes: res.Axes, Remarks: res.remarks(slices.Concat(headlines, budgets)),
	}
	if lines := l.panels[0].lines; len(lines) > 1 {
		for _, ln := range lines {
			p.Legend = append(p.Legend, ln.name)
		}
	}
	p.Sections = res.headlineSections(headlines, l)
	if !res.kept.Outcomes && res.Axes.size() > 1 && len(headlines) > 0 && !slices.ContainsFunc(headlines, figure.moved) {
		p.Sections, p.Unmoved = nil, p.Sections[len(p.Sections)-1:] // their table
	}
	var species []section
	for _, own := range bySpecies(budgets) {
		if s := res.speciesSection(own, l); len(s.Plots) > 0 {
			species = append(species, s)
		} else {
			p.Unmoved = append(p.Unmoved, s)
		}
	}
	p.Sections = append(species, p.Sections...)
	out := bufio.NewWriter(w)
	return cmp.Or(pageTemplate().Execute(out, p), out.Flush())
}

// headlineSections plots each figure, and then puts them all in one table.
func (res *Results) headlineSections(figures []figure, l layout) (sections []section) {
	if len(figures) == 0 {
		return nil
	}
	width := float64(widePlot)
	if len(l.panels) > 2 {
		width = narrowPlot
	}
	for _, f := range figures {
		if !res.kept.Outcomes && res.Axes.size() > 1 && !f.moved() {
			continue
		}
		s := section{Title: f.Name, Note: f.Note}
		if !f.empty() {
			for _, pn := range l.panels {
				s.Plots = append(s.Plots, res.draw(f, l, pn, width))
			}
		}
		if slices.ContainsFunc(s.Plots, func(p plot) bool { return p.Crossed }) {
			s.Note += " A dashed upright marks an even chance, and the strip at its foot shows where that likely lies."
		}
		sections = append(sections, s)
	}
	table := section{Title: "By variant"}
	table.Head, table.Rows = res.table(figures)
	if !res.kept.Outcomes {
		return append(sections, table)
	}
	table.Head = append(table.Head, "Won", "Lost", "Undecided")
	for variant := range table.Rows {
		for _, outcome := range []string{sim.Win, sim.Loss, sim.None} {
			table.Rows[variant].Cells = append(table.Rows[variant].Cells, Cell{Value: strconv.Itoa(res.outcomes(variant, outcome))})
		}
	}
	return append(sections, table)
}

// speciesSection plots the activities that moved, and has all of them in its table.
func (res *Results) speciesSection(own []figure, l layout) section {
	species := own[0].budget.species
	s := section{Title: res.nameOf(species), Note: "The share of its time that goes to each activity."}
	if s.Title != species {
		s.Subtitle = species
	}
	s.Head, s.Rows = res.table(own)
	if res.Axes.size() == 1 {
		s.Plots = []plot{res.drawBudget(own)}
		return s
	}
	var unmoved []string
	for _, f := range own {
		if !f.moved() {
			unmoved = append(unmoved, f.Name)
			continue
		}
		for _, pn := range l.panels {
			s.Plots = append(s.Plots, res.draw(f, l, pn, narrowPlot))
		}
	}
	if len(s.Plots) > 0 {
		s.Note += " Each activity has its own scale."
		if len(unmoved) > 0 {
			s.Note += " These did not move clearly: " + strings.Join(unmoved, ", ") + "."
		}
	}
	return s
}

// drawBudget puts all the activities of a species in one plot, for a sweep that varies only the seed.
func (res *Results) drawBudget(activities []figure) plot {
	all := figure{Measure: Measure{Name: "Time budget", Scale: 100, Unit: "%", Decimals: 2}}
	var l layout
	var ln line
	for i, f := range activities {
		all.byVariant, l.labels, ln.variants = append(all.byVariant, f.byVariant[0]), append(l.labels, f.Name), append(ln.variants, i)
	}
	return res.draw(all, l, panel{lines: []line{ln}}, widePlot)
}

// table has a row for each variant.
func (res *Results) table(figures []figure) (head []string, rows []tableRow) {
	head = res.Axes.shortNames()
	for _, f := range figures {
		head = append(head, f.Name)
	}
	for variant := range res.Axes.size() {
		r := tableRow{Labels: res.Axes.labels(variant)}
		for _, f := range figures {
			r.Cells = append(r.Cells, f.cell(variant))
		}
		rows = append(rows, r)
	}
	return head, rows
}
