package combat

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Patrol is how a creature moves outside a fight. The zero value stands still.
type Patrol struct {
	// Points is a loop to walk.
	Points []Position
	// WanderM, without Points, is how far from its spawn it roams.
	WanderM float64
	// SpeedMS is its speed in metres a second, if not its move_speed.
	SpeedMS float64
	// Pause is how long it stands at each place; for a wanderer, on average.
	Pause time.Duration

	level bool // the points are from a file, and at the height of the spawn
}

func routeOf(p creature.Patrol) *Patrol {
	route := Patrol{SpeedMS: p.SpeedMS, Pause: p.Pause(), level: true}
	switch p.Type {
	case "wander":
		route.WanderM = p.RadiusM
	case "waypoints":
		for _, point := range p.Points {
			route.Points = append(route.Points, Position{X: point[0], Y: point[1]})
		}
	}
	return route.own()
}

// own returns a copy that the game cannot change, or nil for one that stands.
func (p Patrol) own() *Patrol {
	if len(p.Points) == 0 && !(p.WanderM > 0) {
		return nil
	}
	p.Points = slices.Clone(p.Points)
	return &p
}

// walk is how far a patrol has got.
type walk struct {
	goal      Position
	restUntil time.Duration
	legs      int32 // begun so far
	underWay  bool
}

// patrolRoute is the route of the creature's group, or else its own.
func (m *mind) patrolRoute() *Patrol {
	if m.steps != nil && m.steps.parked {
		return nil
	}
	if m.group != nil {
		return m.group.route
	}
	return m.route
}

func (u *Unit) roams() bool { return !u.isPlayer() && u.kind.can.Patrols && u.patrolRoute() != nil }

func (m *mind) patrolType() string {
	switch route := m.patrolRoute(); {
	case route == nil:
		return "stationary"
	case len(route.Points) > 0:
		return "waypoints"
	}
	return "wander"
}

func patrol(u *Unit, _ instinct.Call) instinct.Status {
	route := u.patrolRoute()
	if route == nil {
		return instinct.Failure
	}
	if u.engaged() && len(u.table()) == 0 || u.Evading() {
		return instinct.Running // it is on its way home, or waits for its group
	}
	if u.isLate() && u.now() >= u.walk.restUntil {
		u.orderMove(moveOrder{why: toPatrol, goal: u.group.camp, speedMS: u.speedMS()})
		return instinct.Running
	}
	speedMS := route.speedOf(u)
	if g := u.group; g != nil {
		speedMS = min(speedMS, g.paceMS)
		if g.waiting {
			return instinct.Running
		}
	} else if !u.walk.underWay && u.now() >= u.walk.restUntil {
		u.walk.startLeg(u, route, u.post())
	}
	if u.walk.underWay {
		u.orderMove(moveOrder{why: toPatrol, goal: u.walk.goal, speedMS: speedMS})
	}
	return instinct.Running
}

func (p *Patrol) speedOf(u *Unit) float64 {
	if p.SpeedMS > 0 {
		return u.paceMS(p.SpeedMS)
	}
	return u.speedMS()
}

// startLeg begins the next leg. If the host refuses the place, it is for the next turn to try again.
func (k *walk) startLeg(u *Unit, route *Patrol, centre Position) {
	why, want := Wander, centre
	if n := len(route.Points); n > 0 {
		why, want = Waypoint, route.Points[int(k.legs)%n]
		if route.level {
			want.Z = centre.Z
		}
	} else {
		want = centre.plus(spatial.Polar(route.WanderM*math.Sqrt(u.brain.Random()), 2*math.Pi*u.brain.Random()))
	}
	k.legs = (k.legs + 1) & math.MaxInt32
	k.goal, k.underWay = u.world.host.Place(u, why, want)
}

// endLeg ends a leg.
func (k *walk) endLeg(u *Unit, route *Patrol) {
	pause := route.Pause
	if len(route.Points) == 0 {
		pause = time.Duration(float64(pause) * (0.5 + u.brain.Random()))
	}
	k.underWay, k.restUntil = false, u.now()+pause
}

// afterPatrolMove takes the outcome of a step. A place that cannot be reached is left
// out, after a second, so that paths are not searched for in every tick.
func (u *Unit) afterPatrolMove(status MoveStatus) {
	if g := u.group; g != nil && status == NoPath && u.walk.goal != g.walk.goal {
		u.walk.goal = g.walk.goal // out of formation, but not left behind
		return
	}
	if status == Arrived || status == NoPath {
		u.walk.endLeg(u, u.patrolRoute())
	}
	if status == NoPath {
		u.walk.restUntil = max(u.walk.restUntil, u.now()+time.Second)
	}
}
