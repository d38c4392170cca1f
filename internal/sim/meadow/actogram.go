package meadow

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/world/species"
)

// hourLevel is how a species spent an hour of the run, in a byte: the share of it that was awake,
// from 0 to awakeLevels, or else one of the values after that.
type hourLevel = byte

const (
	awakeLevels = 100
	allDormant  = awakeLevels + 1
	allAbsent   = awakeLevels + 2
	noAnimals   = awakeLevels + 3
)

// hourTally counts a species' ticks in the hour that is being played.
type hourTally struct{ All, Awake, Dormant, Absent int64 }

func (t *hourTally) add(activity string, ticks int64) {
	t.All += ticks
	switch {
	case activity == species.Dormancy:
		t.Dormant += ticks
	case activity == species.Absent:
		t.Absent += ticks
	case !slices.Contains(inactive, activity):
		t.Awake += ticks
	}
}

func (t *hourTally) level() hourLevel {
	switch t.All {
	case 0:
		return noAnimals
	case t.Dormant:
		return allDormant
	case t.Absent:
		return allAbsent
	}
	return hourLevel((awakeLevels*t.Awake + t.All/2) / t.All)
}

//go:embed actogram.html
var actogramText string

var actogramPage = template.Must(template.New("actogram").Parse(actogramText))

// chart is one species on the page. The actogram has a unit for each day and each hour.
type chart struct {
	Title  string
	Shades []shade
	Year   []monthPoint // the simulated share awake
	Record []monthPoint
	Region string
}

// shade is all the hours of one colour, as an SVG path.
type shade struct {
	Class, Path string
	Opacity     float64
}

type monthPoint struct {
	Month time.Month
	Share float64 // of the peak month's
}

// X and Y place it in a box of 120 by 100.
func (p monthPoint) X() int    { return 10*int(p.Month) - 5 }
func (p monthPoint) Y() string { return fmt.Sprintf("%.1f", 97-94*p.Share) }

type dateLabel struct {
	Text    string
	Percent float64
}

// WriteActogram makes it a sim.Charter.
func (m *meadow) WriteActogram(w io.Writer) error {
	m.accrueAll()
	page := struct {
		Heading string
		Days    int
		Dates   []dateLabel
		Charts  []chart
	}{Heading: m.heading(), Days: 1}
	for _, p := range m.populations {
		hours := append(slices.Clip(p.hours), p.thisHour.level())
		first := m.start.Add(m.nextHour - time.Duration(len(hours))*time.Hour)
		page.Days = (first.Hour() + len(hours) + 23) / 24
		page.Dates = dateLabels(first, page.Days)
		c := chart{Title: p.title(), Shades: shades(hours, first.Hour()), Year: p.simulatedYear()}
		if curve := curveFor(p.record, m.location.Region); curve != nil {
			c.Region = curve.Region
			for i, share := range curve.Monthly {
				c.Record = append(c.Record, monthPoint{time.Month(i + 1), share})
			}
		}
		page.Charts = append(page.Charts, c)
	}
	return actogramPage.Execute(w, page)
}

// shades draws each run of like hours in a day as one stroke.
func shades(hours []hourLevel, firstHour int) (list []shade) {
	const steps = 10 // of awake; the eye tells no more apart
	var paths [steps + 3]strings.Builder
	shadeOf := func(level hourLevel) int {
		if level > awakeLevels {
			return int(level-awakeLevels+steps) % len(paths) // noAnimals is left blank, as rest is
		}
		return (int(level)*steps + awakeLevels/2) / awakeLevels
	}
	for i := 0; i < len(hours); {
		from, n := i, shadeOf(hours[i])
		for i++; i < len(hours) && shadeOf(hours[i]) == n && (firstHour+i)%24 != 0; i++ {
		}
		fmt.Fprintf(&paths[n], "M%d.5 %dv%d", (firstHour+from)/24, (firstHour+from)%24, i-from)
	}
	for n := 1; n < len(paths); n++ {
		if paths[n].Len() > 0 {
			class := [...]string{"awake", "dormant", "absent"}[max(n-steps, 0)]
			list = append(list, shade{class, paths[n].String(), min(float64(n)/steps, 1)})
		}
	}
	return list
}

// dateLabels marks up to about twelve days, months or years.
func dateLabels(first time.Time, days int) (labels []dateLabel) {
	for day := range days {
		date, layout, marked := first.AddDate(0, 0, day), "2 Jan", day%(days/10+1) == 0
		switch {
		case days > 2*366:
			layout, marked = "2006", date.YearDay() == 1
		case days > 62:
			layout, marked = "Jan", date.Day() == 1
		}
		if marked {
			labels = append(labels, dateLabel{date.Format(layout), 100 * float64(day) / float64(days)})
		}
	}
	return labels
}

func (p *population) simulatedYear() (points []monthPoint) {
	peak := 0.0
	for month := time.January; month <= time.December; month++ {
		if budget := p.inMonth(int(month)); budget != nil {
			points, peak = append(points, monthPoint{month, budget.awake()}), max(peak, budget.awake())
		}
	}
	for i := 0; i < len(points) && peak > 1e-9; i++ {
		points[i].Share /= peak
	}
	return points
}

// curveFor returns the record's curve for a region: its own, else its country's, else the first. It may be nil.
func curveFor(record *species.Record, region string) (best *species.MonthlyActivity) {
	fit := func(c *species.MonthlyActivity) int {
		if species.Covers(c.Region, region) {
			return len(c.Region)
		}
		return 0
	}
	for i := range record.Activity.Regions {
		if curve := &record.Activity.Regions[i]; best == nil || fit(curve) > fit(best) {
			best = curve
		}
	}
	return best
}
