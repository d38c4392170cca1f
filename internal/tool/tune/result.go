package tune

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// Result is a finished tuning.
type Result struct {
	plan   *Plan
	search *search
	answer check
	dir    string
}

// Met reports whether the answer meets every goal.
func (r *Result) Met() bool { return r.answer.met }

func (r *Result) title() string { return cmp.Or(r.plan.base.Name, r.plan.Scenario) }

func (r *Result) played() (trials []trial) {
	return slices.DeleteFunc(slices.Clone(r.search.trials), func(t trial) bool { return !t.played })
}

func (p *Plan) shortNames() []string {
	var paths []string
	for _, varied := range p.Ranges {
		paths = append(paths, varied.Path)
	}
	return sweep.ShortNames(paths)
}

// describe writes values under their short names.
func (p *Plan) describe(values []float64) string {
	names := p.shortNames()
	for i, value := range values {
		names[i] += " = " + document.FormatNumber(value)
	}
	return strings.Join(names, ", ")
}

func (r *Result) headline() string {
	if r.Met() {
		return "The goals are met with " + r.plan.describe(r.answer.values) + "."
	}
	return "The goals are not met. The nearest was " + r.plan.describe(r.answer.values) + "."
}

func (r *Result) effort() string {
	return fmt.Sprintf("%s in all. The figures are from %s that the search had not used.",
		document.Count(len(r.played()), "run"), document.Count(r.answer.seeds, "seed"))
}

// remarks says which value matters most, and what a reader should know before trusting the answer.
func (r *Result) remarks() (remarks []string) {
	names, influences := r.plan.shortNames(), r.search.influences(r.answer.values)
	if first := influences[0]; first.share == 0 && r.search.spare() <= 0 {
		remarks = append(remarks, "The runs so far do not show that any figure changes within these ranges.")
	} else if first.share == 0 {
		remarks = append(remarks, "No figure changed clearly within these ranges.")
	} else if len(influences) > 1 {
		remarks = append(remarks, fmt.Sprintf("Over these ranges, %s matters most.", names[first.dimension]))
	}
	remarks = append(remarks, r.undecidedRuns()...)
	remarks = append(remarks, r.twinParties()...)
	if refused := len(r.search.trials) - len(r.played()); refused > 0 {
		remarks = append(remarks, "Not played, since the values were an error together: "+document.Count(refused, "run")+".")
	}
	if r.Met() {
		if r.answer.seeds < confirmingSeeds && !r.answer.proven() {
			remarks = append(remarks, "The budget cut the confirmation short, so mind the intervals.")
		}
		return remarks
	}
	return append(remarks, r.advice(influences)...)
}

// undecidedRuns warns of runs that ran out of time, and of a win rate that comes from those alone.
func (r *Result) undecidedRuns() (remarks []string) {
	undecided, lost, total := map[int]int{}, map[int]int{}, 0 // by party
	for _, t := range r.answer.trials {
		switch t.result.Outcome {
		case sim.None:
			undecided[t.party]++
			total++
		case sim.Loss:
			lost[t.party]++
		}
	}
	if total > 0 {
		remarks = append(remarks, sweep.Undecided(total))
	}
	for _, g := range r.plan.goals {
		if g.measure.Rate && undecided[g.party] > 0 && lost[g.party] == 0 {
			remarks = append(remarks, g.title()+": no run was lost, so this is only the share of fights that ended in time.")
		}
	}
	return remarks
}

// valueRow and goalRow are the answer in words, for the terminal and the page.
type (
	valueRow struct{ Path, Range, Today, Answer string }
	goalRow  struct {
		Name, Wanted string
		Got          sweep.Cell
		Met          bool
	}
)

func (r *Result) valueRows() (rows []valueRow) {
	for i, d := range r.plan.dimensions {
		row := valueRow{d.Path, document.FormatNumber(d.Low) + " to " + document.FormatNumber(d.High), "–", document.FormatNumber(r.answer.values[i])}
		if d.hasToday {
			row.Today = document.FormatNumber(d.today)
		}
		rows = append(rows, row)
	}
	return rows
}

func (r *Result) goalRows(c check) (rows []goalRow) {
	for i, g := range r.plan.goals {
		rows = append(rows, goalRow{g.title(), g.wanted(), g.measure.Cell(c.verdicts[i].Estimate), c.verdicts[i].met})
	}
	return rows
}

func (g target) title() string {
	if g.Party == "" {
		return g.measure.Name
	}
	return g.measure.Name + " (" + g.Party + ")"
}

func (g target) wanted() string {
	number := func(x float64) string { return strconv.FormatFloat(tidy(x*g.measure.Scale), 'f', -1, 64) }
	switch {
	case g.isValue():
		return number(g.Low) + g.measure.Unit
	case math.IsInf(g.High, 1):
		return "at least " + number(g.Low) + g.measure.Unit
	}
	return number(g.Low) + "–" + number(g.High) + g.measure.Unit
}

// Describe writes the answer for a person to read.
func (r *Result) Describe(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	write := func(cells ...string) { sweep.WriteRow(out, cells...) }
	write(r.headline())
	write()
	write("Path", "Today", "Answer")
	for _, row := range r.valueRows() {
		write(row.Path, row.Today, row.Answer)
	}
	write()
	write("Goal", "Wanted", "Got (95% interval)", "Met")
	for _, row := range r.goalRows(r.answer) {
		write(row.Name, row.Wanted, row.Got.String(), map[bool]string{true: "yes", false: "no"}[row.Met])
	}
	write()
	write(r.effort())
	for _, remark := range r.remarks() {
		write(remark)
	}
	return out.Flush()
}
