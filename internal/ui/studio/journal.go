package studio

import (
	"slices"
	"sort"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

const (
	mostEvents = 100_000 // that the journal keeps
	mostLogged = 60      // of one agent, on the page
)

// journal has every agent's events from one unbroken stretch of time, so that the log of
// whoever is selected needs nothing to be played again.
type journal struct {
	events []sim.Event
	from   time.Duration // it has all from this time on,
	to     time.Duration // and up to, but not at, this one
}

// add takes each event that is played, also again.
func (j *journal) add(e *sim.Event) {
	if e.Time < j.to || e.Time < j.from {
		return
	}
	j.events = append(j.events, sim.Event{Time: e.Time, Agent: e.Agent, Name: e.Name, Fields: slices.Clone(e.Fields)})
	if len(j.events) > mostEvents {
		j.from = j.events[mostEvents/2].Time + time.Microsecond
		j.events = slices.Delete(j.events, 0, j.place(j.from))
	}
}

// place returns that of the first event at or after a time.
func (j *journal) place(t time.Duration) int {
	return sort.Search(len(j.events), func(i int) bool { return j.events[i].Time >= t })
}

// resumeAt is told of the time of the next tick when the run jumps. A stretch that does not reach there is dropped.
func (j *journal) resumeAt(t time.Duration) {
	if t < j.from || t > j.to {
		*j = journal{from: t, to: t}
	}
}

func (j *journal) forgetFrom(t time.Duration) {
	j.resumeAt(t)
	j.events, j.to = j.events[:j.place(t)], t
}

// log returns an agent's latest events before a time, the oldest first. If earlier ones
// would be shown but are not kept, fromS is the time at which the log begins.
func (j *journal) log(agent string, before time.Duration) (log []wire.Mark, fromS float64) {
	for i := j.place(before) - 1; i >= 0 && len(log) < mostLogged; i-- {
		if j.events[i].Agent == agent {
			log = append(log, markOf(&j.events[i]))
		}
	}
	if len(log) < mostLogged {
		fromS = sim.InSeconds(j.from)
	}
	slices.Reverse(log)
	return log, fromS
}
