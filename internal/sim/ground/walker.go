package ground

import "github.com/instinct/instinct/internal/world/spatial"

// Progress is the outcome of a step.
type Progress uint8

// A walker is on its way, is there, or cannot get there.
const (
	Moving Progress = iota
	Arrived
	NoPath
)

// Walker remembers one agent's way round obstacles between steps. It is plain data, and the zero
// value is ready for use.
type Walker struct {
	Detour *Detour // nil until an obstacle is first in the way
}

// Detour is a planned way.
type Detour struct {
	From, Goal spatial.Point   // where the last step ended, and the goal that was planned for
	Turns      []spatial.Point // still ahead
	Blocked    bool            // there is no way from From to Goal
}

// Walk goes up to stepM from a place toward a goal and returns where that ends, which is never in
// an obstacle. A goal that is not free stands for the nearest place that is. With NoPath the walker
// stays where it is. The goal may change from one step to the next.
func (w *Walker) Walk(g *Ground, from, goal spatial.Point, stepM float64) (spatial.Point, Progress) {
	goal = g.NearestFree(goal)
	if g.obstacleAt(from) != nil {
		from = g.NearestFree(from)
	}
	var at spatial.Point
	if g.Sees(from, goal) {
		at = from.Toward(goal, stepM)
	} else {
		w.plan(g, from, goal)
		if w.Detour.Blocked {
			return from, NoPath
		}
		at = w.Detour.follow(goal, stepM)
	}
	if at == goal {
		return at, Arrived
	}
	if g.obstacleAt(at) != nil { // by rounding, on a line that all but touches
		at = g.NearestFree(at)
	}
	return at, Moving
}

func (w *Walker) plan(g *Ground, from, goal spatial.Point) {
	if w.Detour == nil {
		w.Detour = &Detour{}
	} else if w.Detour.serves(g, from, goal) {
		return
	}
	turns, found := g.Path(w.Detour.Turns[:0], from, goal)
	*w.Detour = Detour{From: from, Goal: goal, Turns: turns, Blocked: !found}
}

// serves reports whether the plan still holds, so that a chase does not search on every step.
func (d *Detour) serves(g *Ground, from, goal spatial.Point) bool {
	if d.Blocked {
		return g.Sees(from, d.From) && g.Sees(goal, d.Goal)
	}
	const drift = 0.1 // of the distance to go
	return from == d.From && len(d.Turns) > 0 &&
		goal.Distance(d.Goal) <= drift*from.Distance(goal) && g.Sees(d.Turns[len(d.Turns)-1], goal)
}

func (d *Detour) follow(goal spatial.Point, stepM float64) spatial.Point {
	for len(d.Turns) > 0 {
		legM := d.From.Distance(d.Turns[0])
		if legM > stepM {
			goal = d.Turns[0]
			break
		}
		d.From, stepM = d.Turns[0], stepM-legM
		d.Turns = append(d.Turns[:0], d.Turns[1:]...)
	}
	d.From = d.From.Toward(goal, stepM)
	return d.From
}
