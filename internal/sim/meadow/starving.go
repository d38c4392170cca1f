package meadow

import (
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/wildlife"
)

// What counts as starving. docs/scenarios.md has it in words.
const (
	weighEvery     = time.Minute
	starvingHunger = 0.85
	// Hunger rises very slowly at rest, so a long time on reserves counts too. No winter's night is so long.
	reserveHunger = 0.65
	longestFast   = 20 * time.Hour // three times that for an ectotherm
	starvingFor   = 30 * time.Minute
)

// belly is an animal's hunger when it was last weighed, and how long that has been rising.
type belly struct {
	Hunger float32
	UnfedS float32
}

// fast is kept for an animal that may be starving. Its program is traced for the first starvingFor.
type fast struct {
	sim.Fast
	reportAt time.Duration
	stop     func() // nil once the trace is over
}

// weighAnimals follows each tick.
func (m *meadow) weighAnimals() {
	now, every := m.stage.Now(), max(weighEvery/m.stage.Step, 1)*m.stage.Step
	if now%every != 0 {
		return
	}
	for i := range m.agents {
		if a := &m.agents[i]; a.alive() {
			m.weigh(a, every)
		}
	}
}

func (m *meadow) weigh(a *agent, since time.Duration) {
	b, hunger, now := &a.belly, float32(a.animal.Need(wildlife.Hunger)), m.stage.Now()
	ate, rose := hunger < b.Hunger, hunger > b.Hunger || hunger == 1
	b.Hunger = hunger
	switch {
	case ate:
		b.UnfedS = 0
		m.endFast(a)
		return
	case !rose: // it is dormant, away or dozing, or has no food in season
		return
	}
	b.UnfedS += float32(since.Seconds())
	limitS := float32(longestFast.Seconds())
	if a.population().record.Traits.Thermoregulation == "Ectotherm" {
		limitS *= 3
	}
	if hunger < starvingHunger && (hunger < reserveHunger || b.UnfedS < limitS) {
		return
	}
	switch f := m.fasts[a.number]; {
	case f == nil:
		m.beginFast(a, &fast{reportAt: now + starvingFor}, true)
	case now >= f.reportAt:
		f.endTrace()
		f.reportAt = now + starvingFor
		m.stage.Starved(m.stage.Agents()[a.number], &f.Fast, starvingFor)
	}
}

func (m *meadow) beginFast(a *agent, f *fast, traced bool) {
	m.fasts[a.number] = f
	if traced {
		f.stop = m.stage.Agents()[a.number].Trace(f.See)
	}
}

func (m *meadow) endFast(a *agent) {
	if f := m.fasts[a.number]; f != nil {
		f.endTrace()
		delete(m.fasts, a.number)
	}
}

func (f *fast) endTrace() {
	if f.stop != nil {
		f.stop()
		f.stop = nil
	}
}
