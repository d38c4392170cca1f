package meadow

import (
	"math"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

const (
	closeM   = 10 // no flight ends this near to a threat, unless there is no room
	trappedM = 2  // one that must stand this near is worth a report, room or not
	roomM    = 2  // the length of the step that shows that there is room
)

// Circumstance makes it a sim.Circumstanced.
func (a *agent) Circumstance() (words string, idle bool) {
	switch {
	case !a.alive():
		return "is dead: it has been caught", true
	case a.animal.Activity() == species.Dormancy:
		return "is dormant", true
	case a.animal.Activity() == species.Absent:
		return "is absent for the season", true
	case a.triedUntil == a.population().stage.Now() && a.triedUntil > 0:
		return sim.NoPath, false
	}
	return "", false
}

// Balked makes it a sim.Balker. It judges a flight by the ground and not by what flee has chosen, so
// that it also sees a fault in that choice.
func (a *agent) Balked(action string) bool {
	stage := a.population().stage
	if a.triedUntil > stage.Now() {
		return true
	}
	if action != "flee" {
		return false
	}
	here := a.At()
	playerM := func(from spatial.Point) float64 {
		nearestM := math.Inf(1)
		for _, p := range stage.Players {
			if p.Present && stage.Ground.Sees(here, p.At) {
				nearestM = min(nearestM, from.Distance(p.At))
			}
		}
		return nearestM
	}
	nowM := playerM(here)
	const directions = 8
	atShore := false // a swimmer in a small pond is not trapped: it is at home
	for i := 0; i < directions && nowM < closeM; i++ {
		to := here.Add(spatial.Polar(roomM, 2*math.Pi*float64(i)/directions))
		if bridge.Strands(a.animal, to) {
			atShore = true
		} else if stage.Ground.Contains(to) && stage.Ground.Sees(here, to) && playerM(to) > nowM+0.75*roomM {
			return true
		}
	}
	return nowM < trappedM && !atShore
}
