package wildlife

import (
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// threatMemory is how long an animal gives a wide berth to the place where it saw a threat.
const threatMemory = 5 * time.Minute

// dangerTime is when the animal last saw or heard of a threat.
func (a *Animal) dangerTime() time.Duration { return max(a.threatTime, a.warnedTime) }

func (a *Animal) remembersThreat() bool {
	return a.world.clock.Now()-a.dangerTime() < threatMemory && a.tuning.avoidsThreats
}

// avoids reports whether a place is too near to where the animal lately saw a threat, and in sight of there.
func (a *Animal) avoids(at Position) bool {
	return a.remembersThreat() && at.flat().Distance(a.threatAt) <= a.tuning.waryM && a.world.host.Sees(at, a.level(a.threatAt))
}

// shuns is avoids for one that may have no room to keep its distance: it then only goes no nearer.
func (a *Animal) shuns(at Position) bool {
	return a.avoids(at) && (!a.avoids(a.at) || at.flat().Distance(a.threatAt) < a.at.flat().Distance(a.threatAt))
}

// roomBeside reports whether the animal could pass the remembered threat on one side, at its wary distance.
func (a *Animal) roomBeside(side spatial.Point) bool {
	threat := a.level(a.threatAt)
	beside := threat.plus(side.Scale(a.tuning.waryM / side.Length()))
	if a.population.body.canFly {
		return a.world.host.Standable(beside)
	}
	return a.world.host.Walkable(threat, beside)
}

// cutOff reports whether a remembered threat stands in the way to a goal, with no room to go round it.
func (a *Animal) cutOff(goal Position) bool {
	if !a.remembersThreat() {
		return false
	}
	here := a.at.flat()
	passesM := a.threatAt.DistanceToSegment(here, goal.flat())
	if passesM >= min(a.tuning.waryM, here.Distance(a.threatAt), goal.flat().Distance(a.threatAt)) {
		return false
	}
	way := goal.flat().Sub(here)
	left := spatial.Point{X: -way.Y, Y: way.X}
	return !a.roomBeside(left) && !a.roomBeside(left.Scale(-1)) && a.world.host.Sees(a.at, a.level(a.threatAt))
}

// detourRoundThreat returns the goal or, if the next step toward it would lead back
// into sight of a remembered threat, a step round the threat. Without this an
// animal would approach and flee for as long as the threat stood in its way.
func (a *Animal) detourRoundThreat(goal Position, stepM float64) Position {
	if !a.avoids(a.at.toward(goal, stepM)) || a.avoids(goal) {
		return goal
	}
	if a.avoids(a.at) && !a.canGoStraight(goal) {
		return goal // a step round the threat and the next one round a wall could undo each other
	}
	out := a.at.flat().Sub(a.threatAt)
	way := goal.flat().Sub(a.at.flat())
	if out.Dot(way) >= 0 {
		return goal
	}
	side := spatial.Point{X: -out.Y, Y: out.X}.Scale(stepM / out.Length())
	if side.Dot(way) < 0 {
		side = side.Scale(-1)
	}
	round := a.at.plus(side)
	if a.airborne && a.world.host.Standable(round) || a.world.host.Walkable(a.at, round) {
		return round
	}
	return goal
}

// blunders reports whether a step on the way to a safe goal would take the animal back to the threat,
// as when a wall leaves no room for a detour.
func (a *Animal) blunders(to, goal Position) bool {
	return a.avoids(to) && !a.avoids(a.at) && !a.avoids(goal)
}
