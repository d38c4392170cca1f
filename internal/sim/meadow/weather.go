package meadow

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/sky"
)

const maxWeatherLines = 10_000

// Climate is the key climate.
type Climate struct {
	MonthlyC    *[12]float64 `json:"monthly_c" unit:"°C" min:"-100" max:"100" doc:"The mean of each month, from January. By default, a curve for the latitude."`
	DailyRangeC *float64     `json:"daily_range_c" unit:"°C" min:"0" max:"60" doc:"How much warmer the afternoon is than the night. By default, by the latitude."`
	RainShare   Monthly      `json:"rain_share" min:"0" max:"1" doc:"The share of the time in which it rains: one number, or one for each month."`
}

// Monthly is a number for each month. A file may give one for all.
type Monthly [12]float64

// Shape makes it a shape.Custom, with Set.
func (*Monthly) Shape(bounds *shape.Range) *shape.Shape {
	one := &shape.Shape{Type: shape.Number, Range: bounds}
	return &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{one, {Type: shape.List, Elem: one, Length: 12}}}
}

// Set takes either form.
func (m *Monthly) Set(n *document.Node) {
	for i := range m {
		m[i] = n.Number
		if n.Is(document.List) {
			m[i] = n.Items[i].Number
		}
	}
}

// Spell is an item of weather.
type Spell struct {
	AtS          float64  `json:"at_s" required:"true" unit:"s" min:"0" max:"315576000" doc:"When it begins."`
	ForS         float64  `json:"for_s" required:"true" unit:"s" above:"0" max:"315576000" doc:"How long it lasts."`
	Rain         *float64 `json:"rain" min:"0" max:"1" doc:"How hard it rains meanwhile; 0 is dry."`
	TemperatureC *float64 `json:"temperature_c" unit:"°C" min:"-100" max:"100" doc:"The temperature meanwhile, day and night."`
}

// weather gives a scenario's temperature and rain. Both depend only on the time, so a save needs neither.
type weather struct {
	start     time.Time
	location  Location
	seed      uint64
	constantC *float64
	year      *sky.YearCurve // nil for the latitude's
	rangeC    float64
	rainShare Monthly
	showers   bool // in some month

	changes []time.Duration // when any line begins or ends, in order
	spells  []Spell         // what holds from each of those on

	lastUnix int64 // of the last temperature that was worked out
	lastC    float64
}

func newWeather(scenario *Scenario, start time.Time, seed uint64) *weather {
	w := &weather{start: start, location: scenario.Location, seed: seed, constantC: scenario.TemperatureC, rangeC: sky.DailyRangeC(scenario.Location.LatDeg), lastUnix: 1}
	if c := scenario.Climate; c != nil {
		w.rainShare, w.showers = c.RainShare, c.RainShare != Monthly{}
		if c.MonthlyC != nil {
			w.year = new(sky.CurveWithMeans(*c.MonthlyC))
		}
		if c.DailyRangeC != nil {
			w.rangeC = *c.DailyRangeC
		}
	}
	for _, line := range scenario.Weather {
		w.changes = append(w.changes, sim.Seconds(line.AtS), sim.Seconds(line.AtS+line.ForS))
	}
	slices.Sort(w.changes)
	w.changes = slices.Compact(w.changes)
	w.spells = make([]Spell, len(w.changes))
	for _, line := range scenario.Weather { // a later one wins
		from, _ := slices.BinarySearch(w.changes, sim.Seconds(line.AtS))
		to, _ := slices.BinarySearch(w.changes, sim.Seconds(line.AtS+line.ForS))
		for i := from; i < to; i++ {
			if line.Rain != nil {
				w.spells[i].Rain = line.Rain
			}
			if line.TemperatureC != nil {
				w.spells[i].TemperatureC = line.TemperatureC
			}
		}
	}
	return w
}

func checkWeather(lines []Spell, list *document.Node, report *document.Report) {
	if len(lines) > maxWeatherLines {
		report.Error(list.Pos, "LimitExceeded", "weather has %d lines; the limit is %d", len(lines), maxWeatherLines)
		return
	}
	for i, line := range lines {
		if line.Rain == nil && line.TemperatureC == nil {
			report.Error(list.At(i).Pos, "MissingField", `a line of weather needs "rain" or "temperature_c"`)
		}
	}
}

// checkClimate warns of a month far hotter than any on Earth, which is how degrees Fahrenheit look.
func checkClimate(c *Climate, node *document.Node, report *document.Report) {
	const hottestC = 45
	if c == nil || c.MonthlyC == nil {
		return
	}
	if meanC := slices.Max(c.MonthlyC[:]); meanC > hottestC {
		report.Warn(node.At("monthly_c", slices.Index(c.MonthlyC[:], meanC)).Pos, "UnusualClimate", "no month on Earth has a mean of %v °C", meanC).
			Hint("if this is in °F, write %.0f, and convert the other months too", (meanC-32)/1.8)
	}
}

func (w *weather) spellAt(at time.Time) Spell {
	if w.spells == nil {
		return Spell{}
	}
	if next, _ := slices.BinarySearch(w.changes, at.Sub(w.start)+1); next > 0 {
		return w.spells[next-1]
	}
	return Spell{}
}

func (w *weather) rain(at time.Time) float64 {
	if rain := w.spellAt(at).Rain; rain != nil {
		return *rain
	}
	if !w.showers {
		return 0
	}
	if share := w.rainShare[at.Month()-1]; share > 0 {
		return sky.Rain(at, w.seed, share)
	}
	return 0
}

func (w *weather) temperatureC(at time.Time) float64 {
	if temperatureC := w.spellAt(at).TemperatureC; temperatureC != nil {
		return *temperatureC
	}
	if w.constantC != nil {
		return *w.constantC
	}
	const periodS = 10 // the curves would otherwise cost more than a few animals do
	if unix := at.Unix() / periodS * periodS; unix != w.lastUnix {
		at = time.Unix(unix, 0).In(w.start.Location())
		meanC := sky.DailyMeanC(at, w.location.LatDeg)
		if w.year != nil {
			meanC = w.year.At(at)
		}
		w.lastUnix, w.lastC = unix, meanC+w.rangeC*sky.DailyWave(at, w.location.LonDeg)
	}
	return w.lastC
}

// logRain writes the weather event, which is no agent's, if the rain has changed since the last tick.
func (m *meadow) logRain() {
	now, before := m.world.Time(), 0.0
	if m.ticks > 0 {
		before = m.weather.rain(now.Add(-m.stage.Step))
	}
	if rain := m.weather.rain(now); rain != before {
		m.stage.Log.Write("", "weather", sim.Number("rain", rain))
	}
}
