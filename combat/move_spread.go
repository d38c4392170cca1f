package combat

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// mostNeighbours is how many fellow attackers a creature makes room for: about as many as fit round one target.
const mostNeighbours = 12

// spreadEvery is how often a standing attacker looks for room once its target has more than mostNeighbours
// of them. The ring is then full, and most would look in vain.
const spreadEvery = time.Second

// spreadOut has a creature that stands on the spot of an earlier attacker step round its target, to the nearest free place.
func (u *Unit) spreadOut(target *Unit) {
	attackers, spacingM := target.status.hatedBy, u.kind.rules.SpacingM
	if len(attackers) < 2 || spacingM == 0 {
		return
	}
	if len(attackers) > mostNeighbours && !u.moving && !u.world.clock.IsOnBeat(u.beat, spreadEvery) {
		return
	}
	rank, _ := slices.BinarySearchFunc(attackers, u, bySpawnOrder)
	earlier := attackers[max(rank-mostNeighbours, 0):rank]
	if !isTaken(u.at, earlier, spacingM) || u.fight.chase.on || u.turn().order.why != nowhere || !u.canWalk() {
		return
	}
	const roomier = 1.05 // so that it comes to rest clear of the other
	// Each step cuts a corner. Without a least radius, the ring would shrink until it had no room.
	ringM := max(u.at.flat().Distance(target.at.flat()), min(2*spacingM, stopShare*u.attackRangeM()))
	from, stepRad := radians(target.at.directionDeg(u.at)), spacingM/ringM/2
	for i := 1; i <= 2*mostNeighbours && float64(i-1)*stepRad < math.Pi; i++ {
		for _, side := range [...]float64{1, -1} {
			to := target.at.plus(spatial.Polar(ringM, from+side*float64(i)*stepRad))
			to.Z = u.at.Z
			if !isTaken(to, earlier, roomier*spacingM) && u.stepAside(to, target) {
				return
			}
		}
	}
}

func isTaken(at Position, by []*Unit, spacingM float64) bool {
	for _, other := range by {
		if x, y := other.at.X-at.X, other.at.Y-at.Y; x*x+y*y < spacingM*spacingM {
			return true
		}
	}
	return false
}

// stepAside orders a step toward a place, and reports whether that is open and still serves to strike.
func (u *Unit) stepAside(want Position, target *Unit) bool {
	host := &u.world.host
	if !host.Sees(u.at, want) || !host.Sees(want, target.at) || !u.withinLeash(want) {
		return false
	}
	to, ok := host.Place(u, Kite, want)
	if ok && to.Distance(target.at) <= u.attackRangeM() {
		u.orderMove(moveOrder{why: toHost, goal: to, speedMS: u.speedMS()})
		return true
	}
	return false
}
