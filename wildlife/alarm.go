package wildlife

import "github.com/instinct/instinct/internal/world/spatial"

const (
	alarmFear = 0.6 // what an alarm raises fear to
	alarmM    = 30  // an alarm carries this far, or twice the wary distance if that is more
)

// alarms is a herd's alarms in one step.
type alarms struct {
	heard   int       // how many times one has been heard
	waiting []*Animal // the callers that are left for spreadAlarms
	grid    spatial.Grid
}

func (a *Animal) alarmCarriesM() float64 { return max(alarmM, 2*a.tuning.waryM) }

// warnKin passes a sighting on to the animal's kind nearby. Hearing an alarm
// is not a sighting, so they do not pass it on and an alarm cannot echo.
//
// Each caller visits its hearers, until that has cost as much as a visit to the whole herd. The rest
// wait for spreadAlarms, or a crowd of callers would cost the square of their number.
func (a *Animal) warnKin() {
	h := a.population.herd
	a.alarmTime = a.world.clock.Now()
	if h.alarms.heard > len(h.members) {
		h.alarms.waiting = append(h.alarms.waiting, a)
		return
	}
	a.eachKin(a.alarmCarriesM(), func(other *Animal, _ spatial.Point) bool {
		h.alarms.heard++
		other.hearAlarm(a)
		return true
	})
}

// spreadAlarms has each member listen for one of the waiting callers.
func (h *herd) spreadAlarms() {
	callers, grid := h.alarms.waiting, &h.alarms.grid
	h.alarms.heard, h.alarms.waiting = 0, nil
	if callers == nil {
		return
	}
	grid.Reset()
	farthestM := 0.0
	for i, caller := range callers {
		grid.Add(int32(i), caller.at.flat())
		farthestM = max(farthestM, caller.alarmCarriesM())
	}
	grid.Build()
	for _, a := range h.members {
		grid.Within(a.at.flat(), farthestM, func(id int32, _ spatial.Point) bool {
			caller := callers[id]
			hears := caller != a && caller.at.distance(a.at) <= caller.alarmCarriesM()
			if hears {
				a.hearAlarm(caller)
			}
			return !hears
		})
	}
}

func (a *Animal) hearAlarm(caller *Animal) {
	if a.presence != active {
		return
	}
	a.needs[Fear], a.heardAlarm, a.alarmTime = max(a.needs[Fear], alarmFear), true, a.world.clock.Now()
	if now := a.world.clock.Now(); a.threatTime < now {
		a.threatAt, a.warnedTime = caller.threatAt, now
	}
}
