package combat

import (
	"cmp"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/creature"
)

// selector picks units: the targets of an ability or a step, or some of those in an area.
type selector struct {
	name    string
	from    pool
	inner   *selector // whose picks it chooses among, if from is fromSelector
	withinM *float64
	where   condition
	by      string
	skip    int
	count   int // 0 is one or, in an area, all
	or      *selector
}

// pool is the set from which a selector picks.
type pool uint8

const (
	// These hold one unit at most. They are the words that a target can be.
	fromCurrent pool = iota
	fromSelf
	fromLowestHPAlly
	fromRandomEnemy
	fromSubject
	fromOwner

	fromEnemies
	fromAllies
	fromGroup
	fromAdds
	fromPlayers
	fromCreatures
	fromFallen
	fromSelector
)

func (p pool) isWord() bool { return p < fromEnemies }

func (p pool) isEnemies() bool { return p == fromCurrent || p == fromRandomEnemy || p == fromEnemies }

func (p pool) isFriends() bool {
	return !p.isEnemies() && p != fromSubject && p != fromPlayers && p != fromCreatures
}

// isSearched reports whether it takes the index of all creatures to list it.
func (p pool) isSearched() bool { return p == fromAllies || p == fromCreatures }

// commonSelectors has one for each word and each set, in the order of the constants above.
var commonSelectors = func() map[string]*selector {
	byName := map[string]*selector{}
	for i, name := range slices.Concat(creature.TargetWords, creature.Sources) {
		byName[name] = &selector{name: name, from: pool(i)}
	}
	return byName
}()

func (c *compiler) selectors() {
	c.kind.selectors = map[string]*selector{}
	for name := range c.record.Targets {
		c.kind.selectors[name] = &selector{name: name} // first, since they refer to each other
	}
	for name, given := range c.record.Targets {
		c.fillSelector(c.kind.selectors[name], &given)
	}
}

// selector takes a word, a name or a map. It returns nil for nil.
func (c *compiler) selector(n *document.Node) *selector {
	switch {
	case n == nil:
		return nil
	case n.Is(document.String):
		return c.kind.selectorNamed(n.Text)
	}
	s := &selector{name: n.String()}
	c.fillSelector(s, creature.ReadSelector(n, &c.report))
	return s
}

func (c *compiler) fillSelector(s *selector, given *creature.Selector) {
	s.withinM, s.where, s.by = given.WithinM, c.condition(given.Where), given.By
	s.skip, s.count, s.or = given.Skip, int(given.Count), c.selector(given.Or)
	if slices.Contains(creature.Sources, given.From) {
		s.from = commonSelectors[given.From].from
	} else {
		s.from, s.inner = fromSelector, c.kind.selectorNamed(given.From)
	}
	c.kind.searches = c.kind.searches || s.from.isSearched()
}

// selectorNamed returns nil if there is none.
func (c *Creature) selectorNamed(name string) *selector {
	return cmp.Or(c.selectors[name], commonSelectors[name])
}

// origin is the set from which its picks come in the end.
func (s *selector) origin() pool {
	for s.inner != nil {
		s = s.inner
	}
	return s.from
}

// seeker is one use of a selector.
type seeker struct {
	*Unit
	// ability, if set, must be allowed on those picked.
	ability *ability
	// reachM holds where a selector has no within.
	reachM     float64
	needsSight bool
	// peeking is set if it only matters whether there is anyone. No dice are rolled then.
	peeking bool
}

// seek is how a step picks: at any distance, and through walls.
func (u *Unit) seek() seeker { return seeker{Unit: u, reachM: math.Inf(1)} }

// pick returns those whom a selector takes, in its order.
func (k seeker) pick(s *selector) []*Unit {
	if s.from.isWord() {
		if one := k.pickOne(s.from); one != nil {
			return []*Unit{one}
		}
		return nil
	}
	passed := k.passing(s)
	k.order(s, passed, k.at)
	picked := s.take(passed, 1)
	if !k.peeking {
		k.notePick(s, passed, picked)
	}
	if len(picked) == 0 && s.or != nil {
		return k.pick(s.or)
	}
	return picked
}

// take applies skip and count.
func (s *selector) take(ordered []*Unit, defaultCount int) []*Unit {
	rest := ordered[min(s.skip, len(ordered)):]
	return rest[:min(cmp.Or(s.count, defaultCount), len(rest))]
}

// passing applies from, within and where.
func (k seeker) passing(s *selector) []*Unit {
	if s.from.isWord() {
		return k.pick(s)
	}
	if s.withinM != nil {
		k.reachM = *s.withinM
	}
	candidates := slices.DeleteFunc(k.members(s), func(other *Unit) bool { return !k.reaches(other) })
	return k.filter(s.where, candidates)
}

// filter keeps those for whom a condition holds as subject.
func (k seeker) filter(where condition, list []*Unit) []*Unit {
	if where == nil {
		return list
	}
	defer k.setScope(k.setScope(*k.scope()))
	return slices.DeleteFunc(list, func(other *Unit) bool {
		k.steps.scope.subject = other
		return !where.holds(k.Unit)
	})
}

// members lists the set that a selector picks from, in a slice of the caller's own. It may leave out those beyond reach.
func (k seeker) members(s *selector) (list []*Unit) {
	switch s.from {
	case fromSelector:
		whole := k.seek()
		whole.peeking = k.peeking
		return whole.pick(s.inner)
	case fromEnemies:
		for _, e := range k.enemies() {
			list = append(list, e.who)
		}
	case fromAdds:
		list = slices.Clone(k.status.adds)
	case fromGroup, fromFallen:
		if k.group != nil {
			list = slices.Clone(k.group.members)
		}
	case fromPlayers:
		list = k.world.appendPlayersAround(nil, k.at, k.reachM)
	default:
		list = k.world.appendAround(nil, k.at, k.reachM, (*Unit).targetable)
	}
	return slices.DeleteFunc(list, func(other *Unit) bool { return !k.belongs(s.from, other) })
}

// belongs reports whether a unit is in a set. For enemies, it need not be on the table.
func (k seeker) belongs(set pool, other *Unit) bool {
	inGroup := k.group != nil && other.group == k.group
	if set == fromFallen {
		return inGroup && other.isDead()
	}
	if !other.targetable() {
		return false
	}
	switch set {
	case fromEnemies:
		return k.isEnemy(other)
	case fromAllies:
		return k.isAlly(other)
	case fromGroup:
		return inGroup && other != k.Unit
	case fromAdds:
		return other.Summoner() == k.Unit
	case fromPlayers:
		return other.isPlayer()
	default:
		return !other.isPlayer() && other != k.Unit
	}
}

// reaches reports whether a unit is near enough, in sight if it must be, and not vetoed by the host.
func (k seeker) reaches(other *Unit) bool {
	return other == k.Unit && k.allowed(other) ||
		other != k.Unit && k.distanceTo(other) <= k.reachM && (!k.needsSight || k.sees(other)) && k.allowed(other)
}

func (k seeker) allowed(target *Unit) bool {
	allow := k.world.host.Allow
	return k.ability == nil || allow == nil || allow(k.Unit, k.ability.ID, target)
}

// orderKey is the by that is in force.
func (s *selector) orderKey() string {
	switch {
	case s.by != "":
		return s.by
	case s.origin().isEnemies():
		return "threat"
	}
	return "nearest"
}

// order sorts by the selector's by. Equals keep their order.
func (k seeker) order(s *selector, list []*Unit, centre Position) {
	switch by := s.orderKey(); {
	case k.peeking:
	case by == "random":
		for i := range min(len(list)-1, s.skip+max(s.count, 1)) {
			j := i + int(k.random()*float64(len(list)-i))
			list[i], list[j] = list[j], list[i]
		}
	default:
		sign := 1.0
		if by != "nearest" && by != "lowest_hp" {
			sign = -1
		}
		slices.SortStableFunc(list, func(a, b *Unit) int { return cmp.Compare(sign*k.measure(by, a, centre), sign*k.measure(by, b, centre)) })
	}
}

// measure is the number by which a unit is ordered.
func (k seeker) measure(by string, other *Unit, centre Position) float64 {
	switch by {
	case "threat":
		if e := k.enemies().find(other); e != nil {
			return e.threat
		}
		return 0
	case "lowest_hp", "highest_hp":
		return other.hp
	}
	return centre.Distance(other.at)
}

// pickAmong applies a selector to those in an area. Distances are from its centre.
func (k seeker) pickAmong(s *selector, inArea []*Unit, centre Position) []*Unit {
	list := slices.Clone(inArea)
	if s.from.isWord() || s.from == fromSelector {
		picked := k.pick(cmp.Or(s.inner, s))
		list = slices.DeleteFunc(list, func(other *Unit) bool { return !slices.Contains(picked, other) })
	} else {
		list = slices.DeleteFunc(list, func(other *Unit) bool { return !k.belongs(s.from, other) })
	}
	list = slices.DeleteFunc(list, func(other *Unit) bool { return s.withinM != nil && centre.Distance(other.at) > *s.withinM })
	list = k.filter(s.where, list)
	if s.count > 0 || s.skip > 0 {
		k.order(s, list, centre)
	}
	list = s.take(list, len(list))
	if len(list) == 0 && s.or != nil {
		return k.pickAmong(s.or, inArea, centre)
	}
	return list
}
