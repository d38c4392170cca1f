package sweep

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// byteOrderMark tells a spreadsheet that the file is UTF-8.
const byteOrderMark = "\uFEFF"

func (res *Results) writeCSV(w io.Writer) error {
	return WriteCSV(w, res.header(), len(res.rows), res.cells)
}

// WriteCSV writes a table that is safe to open in a spreadsheet.
func WriteCSV(w io.Writer, header []string, rows int, row func(int) []string) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	write := func(cells []string) {
		for i, text := range cells {
			cells[i] = inert(text)
		}
		_ = table.Write(cells) // the writer keeps its first error
	}
	write(header)
	for i := range rows {
		write(row(i))
	}
	table.Flush()
	return table.Error()
}

func (res *Results) header() []string {
	names := []string{"run", "seed"}
	for _, axis := range res.Axes {
		names = append(names, axis.Path)
	}
	if res.kept.Outcomes {
		names = append(names, "outcome")
	}
	for _, metric := range res.kept.Metrics {
		names = append(names, metric.Key)
	}
	for _, b := range res.budgets {
		names = append(names, BudgetMeasure(b.species, b.activity).Key)
	}
	return append(names, "replay")
}

func (res *Results) cells(run int) []string {
	r := res.rows[run]
	cells := append([]string{strconv.Itoa(run), strconv.FormatInt(res.seedOf(run), 10)}, res.Axes.labels(res.variantOf(run))...)
	if res.kept.Outcomes {
		cells = append(cells, r.outcome)
	}
	for i := range res.kept.Metrics {
		cells = append(cells, NumberCell(r.metric(i)))
	}
	for _, b := range res.budgets {
		cells = append(cells, NumberCell(r.share(b)))
	}
	return append(cells, res.replay(run))
}

// NumberCell is empty for a value that is not known.
func NumberCell(x float64, known bool) string {
	if !known {
		return ""
	}
	return document.FormatNumber(x)
}

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// inert puts an apostrophe before text that a spreadsheet would take for a formula.
func inert(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 && !decimal.MatchString(text) {
		return "'" + text
	}
	return text
}
