package sweep

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/instinct/instinct/internal/lang/document"
)

// How much the terminal shows. The report has the rest.
const (
	shownRows    = 30
	shownRemarks = 10
	shownBudgets = 3
)

// Describe writes a short table for a person to read.
func (res *Results) Describe(w io.Writer) error {
	figures, budgets := res.headlines(), res.budgetFigures()
	remarks := res.remarks(slices.Concat(figures, budgets))
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	write := func(cells ...string) { WriteRow(out, cells...) }
	write(res.title() + ", " + res.size() + ". In brackets: 95% confidence intervals.")
	write()
	if !res.kept.Outcomes && len(budgets) > 0 {
		figures = append(liveliestFirst(budgets)[:min(len(budgets), shownBudgets)], figures...)
		species := make([]string, len(res.Axes))
		for _, f := range figures {
			species = append(species, res.nameOf(f.budget.species))
		}
		write(species...)
	}
	head, rows := res.table(figures)
	write(head...)
	for _, r := range rows[:min(len(rows), shownRows)] {
		for _, c := range r.Cells {
			r.Labels = append(r.Labels, c.String())
		}
		write(r.Labels...)
	}
	if len(rows) > shownRows {
		write(fmt.Sprintf(" … and %d more", len(rows)-shownRows))
	}
	if len(remarks) > 0 {
		write()
	}
	for _, remark := range atMost(shownRemarks, remarks) {
		write(remark)
	}
	return out.Flush()
}

// WriteRow adds a row to a table, in a form that is safe for a terminal. Flush reports a failure.
func WriteRow(table *tabwriter.Writer, cells ...string) {
	for i, text := range cells {
		cells[i] = document.Printable(text)
	}
	_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
}
