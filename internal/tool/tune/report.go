package tune

import (
	_ "embed"
	"io"
	"math"
	"path/filepath"
	"strconv"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/sweep"
)

//go:embed report.html
var pageText string

var pageTemplate = sweep.PageTemplate(pageText)

type page struct {
	Title, Headline, Effort, Command, Replay string
	Met                                      bool
	Remarks                                  []string
	Values                                   []valueRow
	Goals                                    []goalRow
	Gauges                                   []gauge // by goal
	Influences                               []influenceRow
	Checks                                   []checkRow
}

// gauge draws an estimate against the figures that meet its goal. Its places are percentages of its width.
type gauge struct {
	Known                        bool
	BandFrom, BandWidth          float64
	IntervalFrom, IntervalTo, At float64
}

type influenceRow struct {
	Name    string
	Percent float64
	Effects []string // by goal
}

type checkRow struct {
	Values string
	Seeds  int
	Goals  []goalRow
}

// Write puts the table of runs and the report into the folder.
func (r *Result) Write() error {
	if err := sweep.WriteFile(filepath.Join(r.dir, sweep.ResultsName), r.writeCSV); err != nil {
		return err
	}
	return sweep.WriteFile(filepath.Join(r.dir, sweep.ReportName), r.writePage)
}

func (r *Result) writePage(w io.Writer) error {
	p := page{
		Title: r.title(), Headline: r.headline(), Effort: r.effort(), Met: r.Met(), Remarks: r.remarks(),
		Command: r.plan.base.Typed() + " " + r.plan.manifest.Asked, Values: r.valueRows(), Goals: r.goalRows(r.answer),
	}
	if len(r.answer.trials) > 0 {
		p.Replay = r.plan.replay(r.answer.trials[0])
	}
	for i, v := range r.answer.verdicts {
		p.Gauges = append(p.Gauges, gaugeOf(v, r.plan.goals[i].measure.Ceiling(nil)))
	}
	names := r.plan.shortNames()
	for _, in := range r.search.influences(r.answer.values) {
		row := influenceRow{Name: names[in.dimension], Percent: math.Round(100 * in.share)}
		for _, sign := range in.signs {
			row.Effects = append(row.Effects, []string{"lowers it", "no clear effect", "raises it"}[sign+1])
		}
		p.Influences = append(p.Influences, row)
	}
	for _, c := range r.search.checks {
		if c.seeds > 0 {
			p.Checks = append(p.Checks, checkRow{r.plan.describe(c.values), c.seeds, r.goalRows(c)})
		}
	}
	return pageTemplate().Execute(w, p)
}

func gaugeOf(v verdict, ceiling float64) gauge {
	v.high = min(v.high, ceiling)
	from, to := min(v.Low, max(v.low, 0)), max(v.High, v.high)
	if math.IsInf(to, 1) {
		to = 1.2 * max(v.High, v.low)
	}
	if v.N == 0 || to <= from {
		return gauge{}
	}
	at := func(x float64) float64 { return math.Round(min(max(100+800*(x-from)/(to-from), 0), 1000)) / 10 }
	return gauge{true, at(max(v.low, 0)), tidy(at(v.high) - at(max(v.low, 0))), at(v.Low), at(v.High), at(v.Value)}
}

// writeCSV has a row for each run, with the figure of each goal of its party.
func (r *Result) writeCSV(w io.Writer) error {
	header := []string{"run", "stage", "party", "seed"}
	for _, varied := range r.plan.Ranges {
		header = append(header, varied.Path)
	}
	for _, g := range r.plan.goals {
		header = append(header, g.name())
	}
	trials := r.played()
	return sweep.WriteCSV(w, append(header, "replay"), len(trials), func(run int) []string {
		t := trials[run]
		cells := []string{strconv.Itoa(run), "search", r.plan.parties[t.party].Name, strconv.FormatInt(t.seed, 10)}
		if t.confirming {
			cells[1] = "confirm"
		}
		for _, value := range t.values {
			cells = append(cells, document.FormatNumber(value))
		}
		for _, g := range r.plan.goals {
			cells = append(cells, sweep.NumberCell(g.of(t)))
		}
		return append(cells, r.plan.replay(t))
	})
}
