package combat

import (
	"slices"

	"github.com/instinct/instinct/internal/world/spatial"
)

// Past these, the index of all creatures is built afresh.
const (
	maxDriftM = 10
	maxStrays = 64
)

// crowd finds the units near a place. Most creatures are nobody's enemy and
// unhurt, so what is indexed in every step is small.
type crowd struct {
	foes, hurt index // as the step found them
	nearFoes   presence

	searched  bool            // some creature looks among all the others while it decides
	allHunted bool            // there is more to sides than factions: the host decides, or some creature is friendly or a pet
	hunted    map[string]bool // the factions that some creature is hostile to

	// all is built when it is needed, and kept while it is nearly right: nobody
	// is more than driftM from where it has them, except the strays.
	all       index
	allIsGood bool
	driftM    float64
	strays    []*Unit
	// strayPlayers have come or moved since foes was built. They are kept apart, as
	// players move in every step, and should not cause all to be built again.
	strayPlayers []*Unit
}

// index is a grid of units.
type index struct {
	grid  spatial.Grid
	units []*Unit
}

func (x *index) reset() {
	x.grid.Reset()
	x.units = emptied(x.units)
}

func (x *index) add(units []*Unit) {
	x.grid.Grow(len(units))
	for _, u := range units {
		x.grid.Add(int32(len(x.units)), u.at.flat())
		x.units = append(x.units, u)
	}
}

// each visits those whom the index has within a distance over the ground.
func (x *index) each(at Position, radiusM float64, visit func(*Unit)) {
	x.grid.Within(at.flat(), radiusM+roundingM, func(id int32, _ spatial.Point) bool {
		visit(x.units[id])
		return true
	})
}

// roundingM is the most that Position.Distance takes off.
const roundingM = 1e-6

// index takes in what the survey found.
func (c *crowd) index(turns []turn, units int) {
	c.strayPlayers = clearJumps(c.strayPlayers)
	c.foes.reset()
	c.hurt.reset()
	for i := range turns {
		t := &turns[i]
		c.foes.add(t.foes)
		c.hurt.add(t.hurt)
		t.foes, t.hurt = emptied(t.foes), emptied(t.hurt)
	}
	c.foes.grid.Build()
	c.nearFoes.fill(c.foes.units, units)
	c.hurt.grid.Build()
}

// register notes a new creature, and whom it hunts.
func (c *crowd) register(u *Unit, units []*Unit) {
	c.noteJump(u)
	c.searched = c.searched || u.kind.searches
	if u.friendly {
		c.huntAll(units)
	}
	u.setHunted(c.allHunted || c.hunted[u.kind.Faction()])
	for _, faction := range u.kind.record.HostileTo {
		if c.hunted[faction] {
			continue
		}
		if c.hunted == nil {
			c.hunted = map[string]bool{}
		}
		c.hunted[faction] = true
		for _, other := range units {
			if !other.isPlayer() && other.kind.Faction() == faction {
				other.setHunted(true)
			}
		}
	}
}

func (c *crowd) huntAll(units []*Unit) {
	if !c.allHunted {
		c.allHunted = true
		for _, u := range units {
			u.setHunted(true)
		}
	}
}

func (u *Unit) setHunted(hunted bool) {
	u.stir()
	u.hunted = hunted
}

// noteJump notes a unit that is new, or may be far from where the indexes have it.
func (c *crowd) noteJump(u *Unit) {
	switch {
	case u.jumped:
	case u.isPlayer():
		u.jumped, c.strayPlayers = true, append(c.strayPlayers, u)
	case c.allIsGood && len(c.strays) < maxStrays:
		u.jumped, c.strays = true, append(c.strays, u)
	default:
		c.allIsGood = false
	}
}

func clearJumps(strays []*Unit) []*Unit {
	for _, u := range strays {
		u.jumped = false
	}
	return emptied(strays)
}

func (c *crowd) noteDrift(turns []turn) {
	farthestM := 0.0
	for i := range turns {
		farthestM, turns[i].driftM = max(farthestM, turns[i].driftM), 0
	}
	c.driftM += farthestM
}

// indexAll builds the index of all units, unless it is nearly right. While creatures decide, it is.
func (w *World) indexAll() {
	c := &w.crowd
	if !c.allIsGood || !(c.driftM <= maxDriftM) {
		c.all.reset()
		c.all.add(w.units)
		c.all.grid.Build()
		c.allIsGood, c.driftM, c.strays = true, 0, clearJumps(c.strays)
	}
}

// appendAround appends the active units that are within a distance of a place and that accept
// admits, in the order of spawning. While creatures decide, only one whose kind searches may call it.
func (w *World) appendAround(list []*Unit, at Position, radiusM float64, accept func(*Unit) bool) []*Unit {
	w.indexAll()
	return w.crowd.gather(list, at, radiusM, accept, true)
}

// appendPlayersAround is appendAround for players, which any creature may call at any time.
func (w *World) appendPlayersAround(list []*Unit, at Position, radiusM float64) []*Unit {
	return w.crowd.gather(list, at, radiusM, (*Unit).isPlayer, false)
}

func (c *crowd) gather(list []*Unit, at Position, radiusM float64, accept func(*Unit) bool, creaturesToo bool) []*Unit {
	start := len(list)
	look := func(u *Unit) {
		if u.active() && u.at.Distance(at) <= radiusM && accept(u) {
			list = append(list, u)
		}
	}
	c.foes.each(at, radiusM, look) // for the players, who may have gone anywhere
	for _, u := range c.strayPlayers {
		look(u)
	}
	if creaturesToo {
		c.all.each(at, radiusM+c.driftM, look)
		for _, u := range c.strays {
			look(u)
		}
	}
	slices.SortFunc(list[start:], bySpawnOrder)
	return list[:start+len(slices.Compact(list[start:]))]
}
