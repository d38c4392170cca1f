package wildlife

const (
	reachM     = 0.25 // this near, an animal is there
	shortTripM = 15   // a flier that is told no gait flies if it has farther to go
)

// order is a destination. Actions only name them; the body moves once a tick,
// toward the last one named.
type order struct {
	given  bool
	moves  bool // false: it is to stay where it is
	urgent bool // it is escaping or hunting
	rush   bool // it moves only once its quarry has
	perch  bool // the place remains its destination in later ticks
	gait   string
	mostMS float64 // a limit on its speed, or 0
	goal   Position
	place  placeID // the resource at goal, if any
}

func (a *Animal) stay() { a.turn.order = order{given: true} }

// approach names a resource as the destination, and reports whether the animal
// is there.
func (a *Animal) approach(id placeID, gait string) bool {
	o := &a.turn.order
	*o = order{}
	o.given, o.moves, o.gait, o.place = true, !a.isAt(id), gait, id
	if o.moves {
		o.goal, _ = a.wayTo(id)
	}
	return !o.moves
}

// move carries out the tick's last order, and reports whether the body moved.
func (a *Animal) move() bool {
	o := &a.turn.order
	if !o.given && a.standingGoal != noPlace {
		a.approach(a.standingGoal, "")
		o.perch = true
	}
	if a.keepsToWater() {
		a.returnToWater()
	}
	if o.perch && o.place != a.standingGoal && !a.airborne {
		// A perch that is named for a single tick, as by a bird that sings between
		// hops, must not undo many ticks of walking.
		o.gait = "walk"
	}
	a.place, a.standingGoal, a.turn.reached = o.place, noPlace, noPlace
	if !o.moves {
		a.airborne = a.airborne && !o.perch && !a.turn.working[Warmth] // it lands to perch or sleep
		a.keepSpot()
		return false
	}
	a.leaveSpot()
	if o.perch {
		a.standingGoal = o.place
	}
	speedMS := a.chooseGait(o)
	if o.mostMS > 0 {
		speedMS = min(speedMS, o.mostMS)
	}
	stepM := speedMS * a.turn.strideS
	if o.rush {
		a.turn.rushes = append(a.turn.rushes, rushOrder{a, stepM})
		return true
	}
	goal := o.goal
	if !o.urgent && a.remembersThreat() {
		goal = a.detourRoundThreat(goal, stepM)
	}
	to, ok := a.world.host.Move(a, goal, stepM)
	blunders := ok && !o.urgent && a.blunders(to, o.goal)
	if !ok || !to.finite() || blunders || a.strands(to) {
		a.turn.noWay = true
		if o.place != noPlace || blunders && !a.roaming {
			a.giveUp(o.place)
		}
		a.place, a.standingGoal, a.roaming = noPlace, noPlace, false
		return false
	}
	moved := to != a.at
	a.at = to
	return moved
}

// chooseGait takes off or lands as an order requires, and returns the speed in m/s.
func (a *Animal) chooseGait(o *order) float64 {
	b := &a.population.body
	if b.canFly && !isFlight(o.gait) && a.mustFly(o.goal) {
		o.gait = flyGait
	}
	switch {
	case isFlight(o.gait):
		a.airborne = b.canFly
	case o.gait == "":
		far := o.urgent || !a.keepsToWater() && (o.perch || a.at.distance(o.goal) > shortTripM)
		a.airborne = b.canFly && (a.airborne || far || b.usual.name == flyGait)
	default:
		a.airborne = false
	}
	switch {
	case a.airborne:
		return b.speedMS(o.gait, b.flyMS)
	case o.urgent:
		return b.urgentMS(o.gait)
	}
	return b.easyMS(o.gait)
}

func isFlight(gait string) bool {
	return gait == flyGait || gait == "glide" || gait == "soar" || gait == "hover"
}
