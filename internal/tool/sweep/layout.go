package sweep

import (
	"cmp"
	"slices"
	"strings"
)

// maxLines is how many lines of one plot can be told apart where they run close together.
const maxLines = 3

// layout spreads a grid over plots: one path along the axis, one over the lines, and the rest over panels.
type layout struct {
	along   int
	title   string
	numeric bool
	xs      []float64 // rising, if numeric
	spacing spacing   // of xs
	labels  []string  // of the places along the axis
	panels  []panel
}

type panel struct {
	name  string
	lines []line
}

type line struct {
	name     string
	variants []int // one for each place along the axis
}

func (g grid) layout() layout {
	if len(g) == 0 {
		return layout{labels: []string{"all runs"}, panels: []panel{{lines: []line{{variants: []int{0}}}}}}
	}
	names, along := g.shortNames(), g.longestAxis()
	values := g[along].Values
	l := layout{along: along, title: names[along], numeric: g[along].numeric() && len(values) > 1}
	steps := make([]int, len(values))
	for i := range steps {
		steps[i] = i
	}
	if l.numeric {
		slices.SortFunc(steps, func(a, b int) int { return cmp.Compare(*values[a].Number, *values[b].Number) })
	}
	for _, step := range steps {
		l.labels = append(l.labels, values[step].Label)
		if l.numeric {
			l.xs = append(l.xs, *values[step].Number)
		}
	}
	if l.numeric {
		l.spacing = spaceOut(l.xs)
	}
	coloured := slices.IndexFunc(g, func(a Axis) bool {
		return a.Path != g[along].Path && len(a.Values) > 1 && len(a.Values) <= maxLines
	})
	panelOf := map[int]int{} // by its first variant
	for variant := range g.size() {
		if g.step(variant, along) > 0 {
			continue
		}
		var ln line
		var fixed []string
		key := variant
		for axis := range g {
			if name := names[axis] + " = " + g.value(variant, axis).Label; axis == coloured {
				ln.name, key = name, g.first(variant, axis)
			} else if axis != along && len(g[axis].Values) > 1 {
				fixed = append(fixed, name)
			}
		}
		for _, step := range steps {
			ln.variants = append(ln.variants, variant+step*g.stride(along))
		}
		if key == variant {
			panelOf[key] = len(l.panels)
			l.panels = append(l.panels, panel{name: strings.Join(fixed, ", ")})
		}
		p := &l.panels[panelOf[key]]
		p.lines = append(p.lines, ln)
	}
	return l
}

// longestAxis is the first with the most values, and a numeric one if any has several.
func (g grid) longestAxis() (best int) {
	rank := func(a Axis) int {
		if a.numeric() && len(a.Values) > 1 {
			return maxVariants + len(a.Values)
		}
		return len(a.Values)
	}
	for i, axis := range g {
		if rank(axis) > rank(g[best]) {
			best = i
		}
	}
	return best
}
