package combat

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Place is somewhere that a creature knows by name, in the world's coordinates.
type Place struct {
	// Points are walked in order, or each have an area or some adds.
	Points []Position
	// Any makes it one of the points, drawn afresh each time.
	Any bool
}

// SetPlace replaces one of the places in a creature's file, or adds one. Its adds know it
// too. With no points, the file's holds again.
func (u *Unit) SetPlace(name string, p Place) {
	u.world.mayChange()
	links := u.mutableLinks()
	if len(p.Points) == 0 {
		delete(links.places, name)
		return
	}
	if links.places == nil {
		links.places = map[string]Place{}
	}
	links.places[name] = Place{slices.Clone(p.Points), p.Any}
}

// place is a place as a creature's file has it. One of name, offset, list and beside is set.
type place struct {
	name   string
	offset *spatial.Point // from the spawn
	list   []*place
	any    bool

	beside             *selector
	distanceM, turnDeg amount
}

func (c *compiler) places() {
	c.kind.places = map[string]*place{}
	for name, given := range c.record.Places {
		c.kind.places[name] = c.place(given.Node)
	}
}

// place returns nil for nil.
func (c *compiler) place(n *document.Node) *place {
	if n == nil {
		return nil
	}
	return c.spot(creature.ReadPlace(n, &c.report))
}

func (c *compiler) spot(s *creature.Spot) *place {
	p := &place{any: s.Any, beside: c.selector(s.Of), distanceM: c.amount(s.DistanceM), turnDeg: c.amount(s.TurnDeg)}
	if s.Name != nil {
		p.name = s.Name.Text
	}
	if s.Point != nil {
		p.offset = &spatial.Point{X: s.Point[0], Y: s.Point[1]}
	}
	for _, item := range s.List {
		p.list = append(p.list, c.spot(item))
	}
	return p
}

// locator works out places for one creature.
type locator struct {
	*Unit
	// knower is the creature from whose file the place comes: this one, or a summoner.
	knower *Unit
	// peeking lists all that any could be, and rolls no dice.
	peeking bool
	// forBody keeps a place beside someone on that one's side of any wall.
	forBody bool
}

// locate returns the points that a place stands for now. There are none if it is beside nobody.
func (u *Unit) locate(p *place) []Position { return locator{Unit: u, knower: u}.append(nil, p) }

// locateForBody is locate for where someone is to stand.
func (u *Unit) locateForBody(p *place) []Position {
	return locator{Unit: u, knower: u, forBody: true}.append(nil, p)
}

// peek returns a locator that lists all that a place could be.
func (u *Unit) peek() locator { return locator{Unit: u, knower: u, peeking: true} }

func (l locator) append(points []Position, p *place) []Position {
	switch {
	case len(points) >= creature.MaxPoints:
	case p.offset != nil:
		return append(points, l.knower.origin().plus(*p.offset))
	case p.beside != nil:
		return l.appendBeside(points, p)
	case p.any && !l.peeking:
		return l.append(points, p.list[int(l.random()*float64(len(p.list)))])
	case p.list != nil:
		for _, item := range p.list {
			points = l.append(points, item)
		}
	default:
		return l.appendNamed(points, p.name)
	}
	return points
}

// appendNamed looks among the creature's own places, and then among those of its summoners.
func (l locator) appendNamed(points []Position, name string) []Position {
	for ; l.knower != nil && !l.knower.isGone(); l.knower = l.knower.Summoner() {
		given, isGiven := l.knower.status.places[name]
		switch written := l.knower.kind.placeNamed(name); {
		case isGiven && given.Any && !l.peeking:
			return append(points, given.Points[int(l.random()*float64(len(given.Points)))])
		case isGiven:
			return append(points, given.Points...)
		case written != nil:
			return l.append(points, written)
		}
	}
	return points
}

// placeNamed may be asked of nil, which is a player's kind.
func (c *Creature) placeNamed(name string) *place {
	if c == nil {
		return nil
	}
	return c.places[name]
}

func (l locator) appendBeside(points []Position, p *place) []Position {
	k := l.seek()
	k.peeking = l.peeking && p.beside.orderKey() == "random"
	for _, other := range k.pick(p.beside) {
		if l.peeking {
			points = append(points, other.at)
			continue
		}
		towardDeg := l.facingDeg()
		if other.at.flat() != l.at.flat() {
			towardDeg = l.at.directionDeg(other.at)
		}
		distanceM := bounded(p.distanceM.draw(l.Unit))
		at := other.at.plus(spatial.Polar(distanceM, radians(towardDeg+p.turnDeg.draw(l.Unit))))
		if l.forBody {
			at = l.world.shortOfWalls(other.at, at)
		}
		points = append(points, at)
	}
	return points
}

// origin is where the creature appeared. An add's spawn is its summoner's home instead.
func (u *Unit) origin() Position {
	if at := u.status.appearedAt; at != nil {
		return *at
	}
	return u.spawn
}

// distanceToPlace is the sensor distance_to. Of several points it takes the nearest.
func distanceToPlace(u *Unit, name string) float64 {
	nearestM := math.Inf(1)
	if !u.ensureSteps().descend() {
		return nearestM
	}
	defer u.steps.ascend()
	for _, at := range u.peek().appendNamed(nil, name) {
		nearestM = min(nearestM, u.at.Distance(at))
	}
	return nearestM
}
