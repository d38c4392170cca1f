package meadow

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

// inactive are the activities that do not count as being up and about.
var inactive = []string{"rest", "hide_nearest", species.Dormancy, species.Absent}

// Describe writes each species' time budget, daily rhythm, calls and needs.
func (m *meadow) Describe(w io.Writer) error {
	m.accrueAll()
	var text strings.Builder
	text.WriteString(m.heading() + "\n")
	needs := m.meanNeeds()
	for _, p := range m.populations {
		line := func(label, value string) {
			if value != "" {
				fmt.Fprintf(&text, "  %-7s %s\n", label, document.Printable(value))
			}
		}
		fmt.Fprintf(&text, "\n%s, %s\n", document.Printable(p.title()), animals(p.count))
		line("time", ranked(p.overall(), percent))
		line("awake", "0h "+strip(0, 23, p.inHour)+" 24h")
		if len(budgets(1, 12, p.inMonth)) > 1 {
			line("", "Jan "+strip(1, 12, p.inMonth)+" Dec")
		}
		line("hours", m.wrongHours(p))
		line("calls", ranked(p.calls, func(n int) string { return fmt.Sprint(n) }))
		if p.canHunt {
			line("hunts", fmt.Sprintf("%d, of which %d ended in a catch", p.hunts, p.catches))
		}
		line("needs", ranked(needs[p], func(level float64) string { return fmt.Sprintf("%.2f", level) }))
	}
	if len(m.populations) > 0 {
		text.WriteString("\nawake: the share of each hour not spent resting, hiding, dormant or absent.\n" +
			"needs: the mean at the end, from 0 (none) to 1 (urgent).\n")
	}
	m.stage.DescribeTroubles(&text)
	_, err := io.WriteString(w, text.String())
	return err
}

func (m *meadow) heading() string {
	const layout = "2 Jan 2006 15:04"
	return fmt.Sprintf("%s at %s, from %s to %s (UTC%s), seed %d", animals(len(m.agents)), m.location,
		m.start.Format(layout), m.world.Time().Format(layout), m.start.Format("-07:00"), m.stage.Summary().Seed)
}

// String gives the place as people write it: 51.5°N 0.1°W (GB).
func (l Location) String() string {
	side := func(deg float64, positive, negative string) string {
		if deg < 0 {
			positive = negative
		}
		return document.FormatNumber(math.Abs(deg)) + "°" + positive
	}
	text := side(l.LatDeg, "N", "S") + " " + side(l.LonDeg, "E", "W")
	if l.Region != "" {
		text += " (" + document.Printable(l.Region) + ")"
	}
	return text
}

func (p *population) title() string {
	if p.record.Name() == p.record.Slug {
		return p.record.Slug
	}
	return p.record.Name() + " (" + p.record.Slug + ")"
}

// meanNeeds returns the needs that each species has, by name.
func (m *meadow) meanNeeds() map[*population]map[string]float64 {
	means := map[*population]map[string]float64{}
	for _, p := range m.populations {
		means[p] = map[string]float64{}
	}
	living := map[*population]float64{}
	for _, a := range m.agents {
		if a.alive() {
			living[a.population()]++
		}
	}
	for _, a := range m.agents {
		for n := wildlife.Hunger; n <= wildlife.Nest && a.alive(); n++ {
			if level := a.animal.Need(n); level >= 0.005 {
				means[a.population()][n.String()] += level / living[a.population()]
			}
		}
	}
	return means
}

func animals(count int) string {
	if count == 1 {
		return "1 animal"
	}
	return fmt.Sprintf("%d animals", count)
}

func percent(share float64) string {
	if share <= 0.005 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// ranked lists names with their values, largest first.
func ranked[V cmp.Ordered](values map[string]V, show func(V) string) string {
	names := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
		return cmp.Or(cmp.Compare(values[b], values[a]), cmp.Compare(a, b))
	})
	for i, name := range names {
		names[i] = name + " " + show(values[name])
	}
	return strings.Join(names, ", ")
}

// strip draws the share awake in each period as a bar, or a space for a period
// that the run did not reach.
func strip(first, last int, in func(int) Budget) string {
	bars := []rune("·▁▂▃▄▅▆▇█")
	var text []rune
	for i := first; i <= last; i++ {
		if budget := in(i); budget == nil {
			text = append(text, ' ')
		} else {
			text = append(text, bars[int(math.Round(budget.awake()*8))])
		}
	}
	return string(text)
}
