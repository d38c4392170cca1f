package sweep

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/instinct/instinct/internal/lang/document"
)

// Sizes in a plot, in pixels.
const (
	letterWidth = 7.2
	margin      = 10
	footHeight  = 42
	longestName = 24 // in letters
)

// plot is an SVG drawing, worked out for the template. Numbers run left to right with the figure
// upwards. Other values are listed downwards, where their names have room, with the figure across.
type plot struct {
	Title, Panel  string
	Width, Height float64
	Rules         []rule
	Texts         []text
	Lines         []drawnLine
	Crossed       bool // an even chance is marked

	left    float64
	upright bool
}

type rule struct{ Class, Path string }

type text struct {
	X, Y        float64
	Class, Text string
}

type drawnLine struct {
	Path  string
	Marks []mark
}

type mark struct {
	X, Y     float64
	Bar, Tip string
}

// draw plots a figure for one panel. All panels of a figure have the same scale.
func (res *Results) draw(f figure, l layout, pn panel, width float64) plot {
	p := plot{Title: f.Name, Panel: pn.name, Width: width, Height: math.Round(min(width*0.66, 330)), upright: l.numeric, left: 54}
	slot := 1 / float64(len(l.labels)) // along the axis, which runs from 0 to 1
	place, apart := func(i int) float64 { return (float64(i) + 0.5) * slot }, slot/float64(len(pn.lines)+1)
	if p.upright {
		place, apart = func(i int) float64 { return l.spacing.place(l.xs[i]) }, 6/width
		p.labelNumbers(l)
	} else {
		p.labelNames(l, len(pn.lines))
	}
	level := p.labelFigure(f)
	for i, ln := range pn.lines {
		var drawn drawnLine
		shift, pen := (float64(i)-float64(len(pn.lines)-1)/2)*apart, "M" // so that the bars do not hide each other
		for j, e := range f.along(ln) {
			if e.N == 0 {
				pen = "M"
				continue
			}
			along := place(j) + shift
			m := mark{Bar: p.segment(along, level(e.Low), along, level(e.High))}
			m.X, m.Y = p.at(along, level(e.Value))
			m.Tip = strings.TrimPrefix(fmt.Sprintf("%s, %s: %s from %s", ln.name, l.labels[j], f.cell(ln.variants[j]), document.Count(e.N, "run")), ", ")
			drawn.Marks = append(drawn.Marks, m)
			if p.upright {
				drawn.Path, pen = drawn.Path+fmt.Sprintf("%s%g %g", pen, m.X, m.Y), "L"
			}
		}
		if f.Rate && p.upright {
			for _, c := range crossings(l.xs, f.along(ln), res.lossRates(ln)) {
				p.markCrossing(c, l.spacing, i, shift)
			}
		}
		p.Lines = append(p.Lines, drawn)
	}
	return p
}

// markCrossing draws a line's even chance, and the range in which that likely lies: as a strip near the
// foot of the plot, which runs to the edge where a bound is not known.
func (p *plot) markCrossing(c crossing, s spacing, line int, shift float64) {
	if c.timedOut {
		return
	}
	along, from, to := s.place(c.at)+shift, 0.0, 1.0
	if !math.IsNaN(c.from) {
		from = s.place(c.from) + shift
	}
	if !math.IsNaN(c.to) {
		to = s.place(c.to) + shift
	}
	level := 0.04 + 0.05*float64(line)
	p.Rules = append(p.Rules,
		rule{fmt.Sprintf("likely c%d", line), p.segment(from, level, to, level)},
		rule{fmt.Sprintf("crossing c%d", line), p.segment(along, 0, along, 0.5)})
	p.Crossed = true
}

// at turns a place along the axis and a level of the figure, each from 0 to 1, into pixels.
func (p *plot) at(along, level float64) (x, y float64) {
	across, down := level, along
	if p.upright {
		across, down = along, 1-level
	}
	x, y = p.left+across*(p.Width-p.left-2*margin), margin+down*(p.Height-margin-footHeight)
	return math.Round(x*10) / 10, math.Round(y*10) / 10
}

func (p *plot) segment(fromAlong, fromLevel, toAlong, toLevel float64) string {
	x1, y1 := p.at(fromAlong, fromLevel)
	x2, y2 := p.at(toAlong, toLevel)
	return fmt.Sprintf("M%g %gL%g %g", x1, y1, x2, y2)
}

// label writes beside the left or the lower edge.
func (p *plot) label(along, level float64, onLeft bool, words string) {
	if x, y := p.at(along, level); onLeft {
		p.Texts = append(p.Texts, text{x - 7, y + 4, "end", words})
	} else {
		p.Texts = append(p.Texts, text{x, y + 18, "", words})
	}
}

func (p *plot) caption(words string) {
	p.Texts = append(p.Texts, text{math.Round((p.left + p.Width - 2*margin) / 2), p.Height - 5, "name", words})
}

// labelNumbers names the values that were tried, as far as there is room.
func (p *plot) labelNumbers(l layout) {
	free := 0.0
	for _, value := range l.xs {
		along, words := l.spacing.place(value), document.FormatNumber(value)
		x, _ := p.at(along, 0)
		if half := float64(len(words)) * letterWidth / 2; x-half >= free {
			p.label(along, 0, false, words)
			p.Rules = append(p.Rules, rule{"tick", p.segment(along, 0, along, -0.02)})
			free = x + half + margin
		}
	}
	p.caption(l.title + l.spacing.note)
}

func (p *plot) labelNames(l layout, lines int) {
	p.Height = margin + footHeight + float64(len(l.labels)*(16+9*lines))
	names := make([]string, len(l.labels))
	for i, name := range l.labels {
		names[i] = name
		if utf8.RuneCountInString(name) > longestName {
			names[i] = string([]rune(name)[:longestName-1]) + "…"
		}
		p.left = max(p.left, math.Round(float64(utf8.RuneCountInString(names[i]))*letterWidth)+margin)
	}
	for i, name := range names {
		p.label((float64(i)+0.5)/float64(len(names)), 0, true, name)
	}
	if l.title != "" {
		p.caption("by " + l.title)
	}
}

// labelFigure rules the figure's scale in round steps, and returns the level of a value on it.
func (p *plot) labelFigure(f figure) func(float64) float64 {
	low, high := math.Inf(1), 0.0
	for _, e := range f.byVariant {
		if e.N > 0 {
			low, high = min(low, e.Low*f.Scale), max(high, e.High*f.Scale)
		}
	}
	if low < high/2 || high-low < high/1000 || high == 0 {
		low = 0
	}
	if high == 0 {
		high = 1
	}
	steps := 4.0
	if !p.upright {
		steps = min(max(math.Floor((p.Width-p.left)/75), 2), 5)
	}
	step := roundStep((high - low) / steps)
	if f.Rate {
		low, high, step = 0, 100, 25
	}
	first, last := math.Floor(low/step), math.Ceil(high/step)
	for i := first; i <= last; i++ {
		level, class := (i-first)/(last-first), "grid"
		if f.Rate && level == 0.5 {
			class = "half"
		}
		p.Rules = append(p.Rules, rule{class, p.segment(0, level, 1, level)})
		if words := rounded(i*step, min(step, 1)) + f.Unit; p.upright {
			p.label(0, level, true, words)
		} else {
			p.label(1, level, false, words)
		}
	}
	return func(x float64) float64 { return (x*f.Scale/step - first) / (last - first) }
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*unit >= x {
			return factor * unit
		}
	}
	return 10 * unit
}
