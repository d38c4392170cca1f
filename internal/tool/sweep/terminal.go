package sweep

import (
	"cmp"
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
	write := func(cells ...string) {
		for i, text := range cells {
			cells[i] = document.Printable(text)
		}
		_, _ = fmt.Fprintln(out, strings.Join(cells, "\t")) // Flush reports a failure
	}
	write(res.title() + ", " + res.size() + ". In brackets: 95% confidence intervals.")
	write()
	var species []string
	if len(figures) == 0 {
		figures, species = liveliestFirst(budgets)[:min(len(budgets), shownBudgets)], make([]string, len(res.Axes))
		for _, f := range figures {
			species = append(species, f.species)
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

// liveliestFirst orders budgets by how much they differ between variants, and then by size.
func liveliestFirst(figures []figure) []figure {
	slices.SortStableFunc(figures, func(a, b figure) int {
		aLow, aHigh := a.span()
		bLow, bHigh := b.span()
		return cmp.Or(cmp.Compare(bHigh-bLow, aHigh-aLow), cmp.Compare(bHigh, aHigh))
	})
	return figures
}
