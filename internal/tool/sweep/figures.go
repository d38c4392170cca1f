package sweep

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// figure is one thing that is estimated for every variant.
type figure struct {
	name      string
	note      string  // under its heading in the report
	species   string  // for a time budget
	scale     float64 // from its values to its unit
	unit      string
	decimals  int
	byVariant []estimate
}

// winRate is the place of the win rate among the figures of a world with outcomes.
const winRate = 0

// headlines returns the win rate, and the mean of each metric that has a title.
func (res *Results) headlines() []figure {
	var figures []figure
	if res.kept.Outcomes {
		wins := figure{name: "Win rate", scale: 100, unit: "%", note: "The share of runs that the players won. A run that ran out of time is not a win."}
		for variant := range res.Axes.size() {
			wins.byVariant = append(wins.byVariant, wilson(res.outcomes(variant, sim.Win), len(res.seeds)))
		}
		figures = append(figures, wins)
	}
	for i, metric := range res.kept.Metrics {
		if metric.Title == "" {
			continue
		}
		f := figure{
			name: metric.Title, note: metric.Note, scale: 1, unit: metric.Unit, decimals: metric.Decimals,
			byVariant: res.means(math.Inf(1), func(r row) (float64, bool) { return r.metric(i) }),
		}
		if f.empty() {
			f.note = metric.NoValues
		}
		figures = append(figures, f)
	}
	return figures
}

// budgetFigures returns the mean share of time for each activity of each species.
func (res *Results) budgetFigures() []figure {
	var figures []figure
	for _, b := range res.budgets {
		f := figure{
			name: b.activity, species: b.species, scale: 100, unit: "%", decimals: 1,
			byVariant: res.means(1, func(r row) (float64, bool) { return r.share(b) }),
		}
		if _, high := f.span(); high > 0 { // a rare activity needs more digits
			f.decimals = min(max(int(2-math.Floor(math.Log10(high*f.scale))), 1), 4)
		}
		figures = append(figures, f)
	}
	return figures
}

func (res *Results) outcomes(variant int, outcome string) (n int) {
	for _, r := range res.rowsOf(variant) {
		if r.outcome == outcome {
			n++
		}
	}
	return n
}

func (res *Results) means(ceiling float64, of func(row) (float64, bool)) (byVariant []estimate) {
	for variant := range res.Axes.size() {
		var sample []float64
		for _, r := range res.rowsOf(variant) {
			if x, known := of(r); known {
				sample = append(sample, x)
			}
		}
		byVariant = append(byVariant, mean(sample, ceiling))
	}
	return byVariant
}

// span is the least and the greatest of the variants' values. With none, low is above high.
func (f figure) span() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, e := range f.byVariant {
		if e.n > 0 {
			low, high = min(low, e.value), max(high, e.value)
		}
	}
	return low, high
}

// empty reports whether no variant has a value.
func (f figure) empty() bool {
	low, high := f.span()
	return low > high
}

// cell is an estimate in words.
type cell struct{ Value, Interval string }

func (f figure) cell(variant int) cell {
	e := f.byVariant[variant]
	number := func(x float64) string { return strconv.FormatFloat(x*f.scale, 'f', f.decimals, 64) }
	switch {
	case e.n == 0:
		return cell{Value: "–"}
	case !e.bounded:
		return cell{number(e.value) + f.unit, "(one run)"}
	}
	return cell{number(e.value) + f.unit, "(" + number(e.low) + "–" + number(e.high) + ")"}
}

func (c cell) String() string { return strings.TrimSpace(c.Value + " " + c.Interval) }

// remarks says how many runs were too short, where the win rate crosses one half, and which paths made no difference.
func (res *Results) remarks(figures []figure) (remarks []string) {
	undecided := 0
	for variant := range res.Axes.size() {
		undecided += res.outcomes(variant, sim.None)
	}
	if undecided > 0 {
		remarks = append(remarks, fmt.Sprintf("Undecided at the end, and so not won: %s. A longer --duration may decide them.", count(undecided, "run")))
	}
	names := res.Axes.shortNames()
	if l := res.Axes.layout(); res.kept.Outcomes && l.numeric {
		for _, panel := range l.panels {
			for _, line := range panel.lines {
				text := halfway(l.xs, figures[winRate].along(line), names[l.along])
				if where := strings.Trim(panel.name+", "+line.name, ", "); where != "" {
					text = "With " + where + ", t" + text[1:]
				}
				remarks = append(remarks, text)
			}
		}
	}
	same := func(a, b int) bool {
		return !slices.ContainsFunc(figures, func(f figure) bool { return f.byVariant[a] != f.byVariant[b] })
	}
	for _, axis := range res.Axes.idleAxes(same) {
		remarks = append(remarks, "No figure changes with "+res.Axes[axis].Path+".")
	}
	return remarks
}

func (f figure) along(l line) (estimates []estimate) {
	for _, variant := range l.variants {
		estimates = append(estimates, f.byVariant[variant])
	}
	return estimates
}

func halfway(xs []float64, rates []estimate, name string) string {
	var places []string
	for _, c := range crossings(xs, rates) {
		doubt := "more seeds or a wider range would make sure"
		if !math.IsNaN(c.from + c.to) {
			doubt = "likely between " + document.FormatNumber(c.from) + " and " + document.FormatNumber(c.to)
		}
		i, _ := slices.BinarySearch(xs, c.at)
		places = append(places, fmt.Sprintf("%s (%s)", rounded(c.at, (xs[max(i, 1)]-xs[max(i, 1)-1])/5), doubt))
	}
	if len(places) > 0 {
		return fmt.Sprintf("The win rate crosses one half at about %s = %s.", name, strings.Join(places, " and "))
	}
	if i := slices.IndexFunc(rates, func(e estimate) bool { return e.value == 0.5 }); i >= 0 {
		return fmt.Sprintf("The win rate touches one half at %s = %s.", name, document.FormatNumber(xs[i]))
	}
	side := "below"
	if rates[0].value > 0.5 {
		side = "above"
	}
	return fmt.Sprintf("The win rate is %s one half at every %s that was tried.", side, name)
}

// rounded writes x to the greatest power of ten that is no more than precision.
func rounded(x, precision float64) string {
	power := math.Floor(math.Log10(precision) + 1e-9)
	unit := math.Pow(10, power)
	return strconv.FormatFloat(math.Round(x/unit)*unit+0, 'f', max(int(-power), 0), 64) // +0 makes -0 plain
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
