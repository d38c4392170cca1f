package sweep

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// remarks says what was found: where the win rate crosses one half or else what moved most, how many
// runs were too short, and which paths made no difference.
func (res *Results) remarks(figures []figure) (remarks []string) {
	undecided := 0
	for variant := range res.Axes.size() {
		undecided += res.outcomes(variant, sim.None)
	}
	if undecided > 0 {
		remarks = append(remarks, Undecided(undecided))
	}
	if res.kept.Outcomes {
		remarks = append(remarks, res.evenChances(figures[winRate])...)
	} else if len(figures) > 0 {
		remarks = append(remarks, res.findings(figures)...)
	}
	same := func(a, b int) bool {
		return !slices.ContainsFunc(figures, func(f figure) bool { return f.byVariant[a] != f.byVariant[b] })
	}
	for _, axis := range res.Axes.idleAxes(same) {
		remarks = append(remarks, "No figure changes with "+res.Axes[axis].Path+".")
	}
	return remarks
}

// Undecided warns of runs that were neither won nor lost.
func Undecided(runs int) string {
	return fmt.Sprintf("Undecided at the end, and so not won: %s. A longer --duration may decide them.", document.Count(runs, "run"))
}

func (res *Results) evenChances(wins figure) (remarks []string) {
	l := res.Axes.layout()
	if !l.numeric {
		return nil
	}
	for _, panel := range l.panels {
		for _, line := range panel.lines {
			text := halfway(l.xs, wins.along(line), res.lossRates(line), l.title)
			if where := strings.Trim(panel.name+", "+line.name, ", "); where != "" {
				text = "With " + where + ", t" + text[1:]
			}
			remarks = append(remarks, text)
		}
	}
	return remarks
}

func (res *Results) lossRates(l line) (rates []float64) {
	for _, variant := range l.variants {
		rates = append(rates, float64(res.outcomes(variant, sim.Loss))/float64(len(res.seeds)))
	}
	return rates
}

func halfway(xs []float64, wins []Estimate, losses []float64, name string) string {
	var places, spans []string
	all := crossings(xs, wins, losses)
	for _, c := range all {
		if !c.timedOut {
			i, _ := slices.BinarySearch(xs, c.at)
			places = append(places, fmt.Sprintf("%s (%s)", rounded(c.at, (xs[max(i, 1)]-xs[max(i, 1)-1])/5), c.doubt()))
		} else if !math.IsNaN(c.lost) {
			spans = append(spans, "between "+document.FormatNumber(min(c.won, c.lost))+" and "+document.FormatNumber(max(c.won, c.lost)))
		}
	}
	touch := slices.IndexFunc(wins, func(e Estimate) bool { return e.Value == 0.5 })
	switch {
	case len(places) > 0:
		return fmt.Sprintf("The win rate crosses one half at about %s = %s.", name, strings.Join(places, " and "))
	case len(spans) > 0:
		return fmt.Sprintf("The chance is even where %s is %s, but runs that ran out of time hide the exact place.", name, strings.Join(spans, ", and again "))
	case len(all) > 0 || touch >= 0 && losses[touch] < 0.5:
		return fmt.Sprintf("The win rate falls as far as one half only because runs ran out of time, so no %s can be named for an even chance.", name)
	case touch >= 0:
		return fmt.Sprintf("The win rate touches one half at %s = %s.", name, document.FormatNumber(xs[touch]))
	case wins[0].Value > 0.5:
		return fmt.Sprintf("The win rate is above one half at every %s that was tried.", name)
	}
	return fmt.Sprintf("The win rate is below one half at every %s that was tried.", name)
}

// doubt says how sure the place is.
func (c crossing) doubt() string {
	const advice = "more seeds or a wider range would make sure"
	from, to := document.FormatNumber(c.from), document.FormatNumber(c.to)
	switch {
	case math.IsNaN(c.from) && math.IsNaN(c.to):
		return advice
	case math.IsNaN(c.from):
		return "likely below " + to + "; " + advice
	case math.IsNaN(c.to):
		return "likely above " + from + "; " + advice
	}
	return "likely between " + from + " and " + to
}

// findings leads the report of a world without outcomes.
func (res *Results) findings(figures []figure) []string {
	const shown = 3
	if res.Axes.size() == 1 {
		return res.mainActivities(figures)
	}
	moved := liveliestFirst(slices.DeleteFunc(slices.Clone(figures), func(f figure) bool { return !f.moved() }))
	if len(moved) == 0 {
		return []string{"No figure moved clearly between the variants. More seeds, a longer run or values further apart may show a change."}
	}
	lead, findings := "The greatest change is in ", []string{}
	for _, f := range moved[:min(len(moved), shown)] {
		least, greatest := f.extremes()
		from, to := min(least, greatest), max(least, greatest)
		findings = append(findings, fmt.Sprintf("%s%s: from %s at %s to %s at %s.",
			lead, res.subject(f), f.cell(from).Value, res.Axes.contrast(from, to), f.cell(to).Value, res.Axes.contrast(to, from)))
		lead = "Next is "
	}
	return append(findings, fmt.Sprintf("%d of %s moved clearly.", len(moved), document.Count(len(figures), "figure")))
}

func (res *Results) mainActivities(figures []figure) []string {
	var clauses []string
	for _, own := range bySpecies(figures) {
		clauses = append(clauses, fmt.Sprintf("%s for %s (%s)", own[0].Name, res.nameOf(own[0].budget.species), own[0].cell(0).Value))
	}
	if len(clauses) == 0 {
		return nil
	}
	return []string{"The main activity is " + strings.Join(atMost(10, clauses), ", ") + "."}
}

func (res *Results) subject(f figure) string {
	if f.budget.species == "" {
		return strings.ToLower(f.Name)
	}
	return "the time that " + res.nameOf(f.budget.species) + " gives to " + f.Name
}

// nameOf is a species' common name. A folder of the first release has none.
func (res *Results) nameOf(species string) string { return cmp.Or(res.Names[species], species) }

// contrast names the values in which a variant differs from another.
func (g grid) contrast(variant, other int) string {
	var parts []string
	for axis, name := range g.shortNames() {
		if g.step(variant, axis) != g.step(other, axis) {
			parts = append(parts, name+" = "+g.value(variant, axis).Label)
		}
	}
	return strings.Join(parts, ", ")
}

// liveliestFirst puts budgets before other figures, and orders them by whether and how much they move, and then by size.
func liveliestFirst(figures []figure) []figure {
	rank := func(f figure) []float64 {
		low, high := f.span()
		if !f.moved() {
			low = high
		}
		return []float64{f.Scale, high - low, high}
	}
	slices.SortStableFunc(figures, func(a, b figure) int { return slices.Compare(rank(b), rank(a)) })
	return figures
}

// bySpecies groups the budgets. The species that moves most comes first, and its liveliest activity first.
func bySpecies(figures []figure) (groups [][]figure) {
	for _, f := range liveliestFirst(slices.Clone(figures)) {
		i := slices.IndexFunc(groups, func(own []figure) bool { return own[0].budget.species == f.budget.species })
		if i >= 0 {
			groups[i] = append(groups[i], f)
		} else if f.budget.species != "" {
			groups = append(groups, []figure{f})
		}
	}
	return groups
}
