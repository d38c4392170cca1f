package species

import (
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// The phases that halt an animal's program.
const (
	Dormancy = "dormancy"
	Absent   = "absent"
)

// Migration is the activity of an animal on its way off its range, or onto it.
const Migration = "migration"

// maxPhases is the most phases that a record may have.
const maxPhases = 64

// Day is a day of any year, as month*100 + day.
type Day int

// DayOf returns the day on which t falls, in t's own time zone.
func DayOf(t time.Time) Day {
	_, month, day := t.Date()
	return Day(int(month)*100 + day)
}

// Month is the month that the day is in.
func (d Day) Month() time.Month { return time.Month(d / 100) }

// IsValid reports whether a leap year has such a day.
func (d Day) IsValid() bool {
	return DayOf(time.Date(0, d.Month(), int(d%100), 0, 0, 0, 0, time.UTC)) == d
}

// ParseDay reads MM-DD.
func ParseDay(text string) (Day, bool) {
	t, err := time.Parse("01-02", text) // in year 0, a leap year
	return DayOf(t), err == nil
}

// covers reports whether a day lies within the phase's dates.
func (p *Phase) covers(day Day) bool {
	if p.first <= p.last {
		return p.first <= day && day <= p.last
	}
	return day >= p.first || day <= p.last
}

// Days is how long the phase lasts in a leap year.
func (p *Phase) Days() int {
	yearDay := func(d Day) int { return time.Date(0, d.Month(), int(d%100), 0, 0, 0, 0, time.UTC).YearDay() }
	return (yearDay(p.last)-yearDay(p.first)+366)%366 + 1
}

// Covers reports whether a region is, or is a part of, another: GB covers GB-ENG.
func Covers(whole, part string) bool {
	return strings.HasPrefix(strings.ToUpper(part)+"-", strings.ToUpper(whole)+"-")
}

// appliesIn reports whether the phase applies in a region, which may be "".
func (p *Phase) appliesIn(region string) bool {
	return p.Region == "" || Covers(p.Region, region)
}

// PhaseSet has bit i set for phase i of a record.
type PhaseSet uint64

// Has reports whether phase i is in the set.
func (s PhaseSet) Has(i int) bool { return s&(1<<i) != 0 }

// PhasesOn returns the phases that are active for one animal. Its rank, from 0
// to below 1, places it in the population: a phase applies if rank is below
// the phase's fraction.
func (r *Record) PhasesOn(day Day, region string, rank float64) PhaseSet {
	return r.phasesWhere(func(p *Phase) bool { return p.covers(day) && rank < p.Fraction && p.appliesIn(region) })
}

// PhasesNamed returns the phases that have a name.
func (r *Record) PhasesNamed(name string) PhaseSet {
	return r.phasesWhere(func(p *Phase) bool { return p.Name == name })
}

// PhasesWithParams returns the phases that override a param.
func (r *Record) PhasesWithParams() PhaseSet {
	return r.phasesWhere(func(p *Phase) bool { return len(p.BehaviorParams.Entries()) > 0 })
}

func (r *Record) phasesWhere(holds func(*Phase) bool) PhaseSet {
	var set PhaseSet
	for i := range r.Seasonal.Phases {
		if holds(&r.Seasonal.Phases[i]) {
			set |= 1 << i
		}
	}
	return set
}

// ParamSets returns every set of param-overriding phases that can be active
// together for some animal, day and region. The empty set comes first.
func (r *Record) ParamSets() []PhaseSet {
	withParams := r.PhasesWithParams()
	var onDays []PhaseSet
	inRegions := []PhaseSet{r.phasesWhere(func(q *Phase) bool { return q.Region == "" })}
	atRanks := []PhaseSet{r.phasesWhere(func(q *Phase) bool { return q.Fraction == 1 })}
	for i, p := range r.Seasonal.Phases {
		if !withParams.Has(i) {
			continue
		}
		inRegions = append(inRegions, r.phasesWhere(func(q *Phase) bool { return q.appliesIn(p.Region) }))
		atRanks = append(atRanks, r.phasesWhere(func(q *Phase) bool { return q.Fraction > 0 && q.Fraction >= p.Fraction }))
	}
	for t := time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC); t.Year() == 0; t = t.AddDate(0, 0, 1) {
		day := DayOf(t)
		onDays = append(onDays, r.phasesWhere(func(q *Phase) bool { return q.covers(day) }))
	}
	sets := []PhaseSet{withParams}
	for _, filters := range [][]PhaseSet{onDays, inRegions, atRanks} {
		narrowed := []PhaseSet{0}
		for _, filter := range slices.Compact(filters) {
			for _, set := range sets {
				narrowed = append(narrowed, set&filter)
			}
		}
		slices.Sort(narrowed)
		sets = slices.Compact(narrowed)
	}
	return sets
}

// Use returns the species' program with its layers of params while a set of
// phases is active.
func (r *Record) Use(active PhaseSet) pack.Use {
	var layers []*document.Node
	if r.Behavior.Params != nil {
		layers = append(layers, r.Behavior.Params)
	}
	for i, p := range r.Seasonal.Phases {
		if active.Has(i) && p.BehaviorParams != nil {
			layers = append(layers, p.BehaviorParams)
		}
	}
	return pack.Use{Program: r.Behavior.Program, Beside: r.Path, Layers: layers}
}
