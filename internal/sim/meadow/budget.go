package meadow

import (
	"cmp"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/species"
)

// noAction is the activity of an animal whose program has yet to tick an action.
const noAction = "none"

// period is an hour of the local day in a month.
type period struct {
	hour  int
	month time.Month
}

// population is the tally for one species.
type population struct {
	stage          *sim.Stage
	record         *species.Record
	count          int
	activities     map[string]*activity
	calls          map[string]int
	canHunt        bool
	hunts, catches int

	hours    []hourLevel // of each hour that is over
	thisHour hourTally
}

// activity counts the ticks that a species' animals have spent on one thing. It
// is brought up to date only when their number or the hour changes.
type activity struct {
	population   *population
	name         string
	animals      int64
	accruedUntil int64 // ticks before this one are counted
	byHour       [24]int64
	byMonth      [13]int64
}

func (m *meadow) populationOf(c *spawnSpecies) *population {
	for _, p := range m.populations {
		if p.record.Slug == c.record.Slug {
			return p
		}
	}
	p := &population{stage: m.stage, record: c.record, activities: map[string]*activity{}, calls: map[string]int{}}
	m.populations = append(m.populations, p)
	return p
}

func (p *population) activity(name string) *activity {
	name = cmp.Or(name, noAction)
	if p.activities[name] == nil {
		p.activities[name] = &activity{population: p, name: name}
	}
	return p.activities[name]
}

func (m *meadow) switchActivity(a *agent, name string) {
	m.accrue(a.doing)
	a.doing.animals--
	m.begin(a, a.population().activity(name))
}

// begin adds an animal to an activity's count. No other activity may still be counting it.
func (m *meadow) begin(a *agent, doing *activity) {
	a.doing = doing
	m.accrue(a.doing)
	a.doing.animals++
}

func (m *meadow) accrue(a *activity) {
	spent := a.animals * (m.ticks - a.accruedUntil)
	a.byHour[m.period.hour] += spent
	a.byMonth[m.period.month] += spent
	a.population.thisHour.add(a.name, spent)
	a.accruedUntil = m.ticks
}

func (m *meadow) accrueAll() {
	for _, p := range m.populations {
		for _, a := range p.activities {
			m.accrue(a)
		}
	}
}

func (m *meadow) beginHour() {
	m.accrueAll()
	for i := 0; i < len(m.populations) && m.ticks > 0; i++ {
		p := m.populations[i]
		p.hours, p.thisHour = append(p.hours, p.thisHour.level()), hourTally{}
	}
	now := m.world.Time()
	m.period = period{now.Hour(), now.Month()}
	m.nextHour = time.Date(now.Year(), now.Month(), now.Day(), now.Hour()+1, 0, 0, 0, now.Location()).Sub(m.start)
}

// Budget maps each activity to its share of some time. The shares sum to 1.
type Budget map[string]float64

// awake is the share that is spent up and about.
func (b Budget) awake() float64 {
	share := 1.0
	for _, name := range inactive {
		share -= b[name]
	}
	return max(share, 0)
}

// budget returns the shares of the ticks that spent picks, or nil if there were none.
func (p *population) budget(spent func(*activity) int64) Budget {
	var total int64
	for _, a := range p.activities {
		total += spent(a)
	}
	if total == 0 {
		return nil
	}
	budget := Budget{}
	for name, a := range p.activities {
		if ticks := spent(a); ticks > 0 {
			budget[name] = float64(ticks) / float64(total)
		}
	}
	return budget
}

func (p *population) inHour(hour int) Budget {
	return p.budget(func(a *activity) int64 { return a.byHour[hour] })
}

func (p *population) inMonth(month int) Budget {
	return p.budget(func(a *activity) int64 { return a.byMonth[month] })
}

func (p *population) overall() Budget {
	return p.budget(func(a *activity) (ticks int64) {
		for _, n := range a.byHour {
			ticks += n
		}
		return ticks
	})
}
