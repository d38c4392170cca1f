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

	"github.com/instinct/instinct/internal/sim"
)

//go:embed report.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pageText)) })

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
}

type section struct {
	Title, Note string
	Plots       []plot
	Head        []string
	Rows        []tableRow
}

type tableRow struct {
	Labels []string
	Cells  []cell
}

func (res *Results) title() string { return cmp.Or(res.Name, res.Scenario) }

func (res *Results) size() string {
	return count(res.Runs(), "run") + ": " + count(res.Axes.size(), "variant") + " × " + count(len(res.seeds), "seed")
}

func (res *Results) writePage(w io.Writer) error {
	headlines, budgets, l := res.headlines(), res.budgetFigures(), res.Axes.layout()
	p := page{
		Title: res.title(), Size: res.size(), Seeds: strings.Join(atMost(20, ranges(res.seeds)), ", "),
		Setup: shellLine(append([]string{res.Scenario}, res.Flags...)), Replay: res.replay(0),
		Outcomes: res.kept.Outcomes, Axes: res.Axes, Remarks: res.remarks(slices.Concat(headlines, budgets)),
	}
	if lines := l.panels[0].lines; len(lines) > 1 {
		for _, ln := range lines {
			p.Legend = append(p.Legend, ln.name)
		}
	}
	p.Sections = slices.Concat(res.headlineSections(headlines, l), res.speciesSections(budgets, l))
	out := bufio.NewWriter(w)
	return cmp.Or(pageTemplate().Execute(out, p), out.Flush())
}

// headlineSections plots each figure, and then puts them all in one table.
func (res *Results) headlineSections(figures []figure, l layout) (sections []section) {
	if len(figures) == 0 {
		return nil
	}
	for i, f := range figures {
		s := section{Title: f.name, Note: f.note}
		if !f.empty() {
			for _, pn := range l.panels {
				s.Plots = append(s.Plots, draw(f, l, pn, widePlot, res.kept.Outcomes && i == winRate))
			}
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
			table.Rows[variant].Cells = append(table.Rows[variant].Cells, cell{Value: strconv.Itoa(res.outcomes(variant, outcome))})
		}
	}
	return append(sections, table)
}

// speciesSections puts first the species whose budget moves most.
func (res *Results) speciesSections(figures []figure, l layout) (sections []section) {
	for figures = liveliestFirst(figures); len(figures) > 0; {
		species := figures[0].species
		own := slices.DeleteFunc(slices.Clone(figures), func(f figure) bool { return f.species != species })
		figures = slices.DeleteFunc(figures, func(f figure) bool { return f.species == species })
		slices.SortStableFunc(own, func(a, b figure) int { return cmp.Compare(b.peak(), a.peak()) })
		s := section{Title: species, Note: "The share of its time that goes to each activity."}
		s.Head, s.Rows = res.table(own)
		if len(res.Axes) == 0 {
			s.Plots = []plot{drawBudget(own)}
		} else {
			s.Note += " Each activity has its own scale."
			for _, f := range own {
				for _, pn := range l.panels {
					s.Plots = append(s.Plots, draw(f, l, pn, narrowPlot, false))
				}
			}
		}
		sections = append(sections, s)
	}
	return sections
}

// drawBudget puts all the activities of a species in one plot, for a sweep that varies only the seed.
func drawBudget(activities []figure) plot {
	all := figure{name: "Time budget", scale: 100, unit: "%", decimals: 2}
	var l layout
	var ln line
	for i, f := range activities {
		all.byVariant, l.labels, ln.variants = append(all.byVariant, f.byVariant[0]), append(l.labels, f.name), append(ln.variants, i)
	}
	return draw(all, l, panel{lines: []line{ln}}, widePlot, false)
}

func (f figure) peak() float64 {
	_, high := f.span()
	return high
}

// table has a row for each variant.
func (res *Results) table(figures []figure) (head []string, rows []tableRow) {
	head = res.Axes.shortNames()
	for _, f := range figures {
		head = append(head, f.name)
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
