package combat

import (
	"cmp"
	"slices"
	"time"
)

// status is what the world has done to a unit: its effects, its stun, and its links
// to others. Most creatures never have any, and share noStatus.
type status struct {
	hatedBy      []*Unit // those who have it on their table, in the order of spawning
	threatFactor float64
	effects      []effect
	modifiers    factors // of the effects together
	stunnedUntil time.Duration
	summoner     *Unit
	adds         []*Unit // the living ones
	diedAt       time.Duration
	brood        int32 // of a first summoner: how many adds it has alive, with all of theirs
	inBrood      bool  // it is counted there
	era          era
	holds        holds // of the effects together

	*links // never nil; write to it through mutableLinks
}

// links is the part of a status that only players, and dummies, and creatures with steps, zones, adds or owners, need.
type links struct {
	kit    *equippedKit // of a player whose abilities the world lands
	tags   []string     // besides those of its file
	meter  meter        // of a dummy
	killer *Unit        // who took its last hit point

	places     map[string]Place // in place of those of its file
	appearedAt *Position        // of an add
	zones      []*zone
	fired      []firedHook // in the tick firedAt
	firedAt    time.Duration

	owner                  *Unit
	pets                   []*Unit // in the order of spawning
	sideByHost, sideByStep allegiance

	// Of an add.
	stays      bool          // after its summoner's death
	despawnAt  time.Duration // 0 is never
	effectsOut int           // how many effects that it has applied are still going

	corpses []*Unit // its dead adds that are still in the world
}

// noStatus and noLinks are never written.
var (
	noLinks  links
	noStatus = status{threatFactor: 1, modifiers: unmodified, links: &noLinks}
)

// mutableLinks returns the unit's links for writing, and allocates them on first use.
func (u *Unit) mutableLinks() *links {
	s := u.mutableStatus()
	if s.links == &noLinks {
		s.links = &links{}
	}
	return s.links
}

func (u *Unit) hasStatus() bool { return u.status != &noStatus }

// mutableStatus returns the unit's status for writing, and allocates it on first use.
func (u *Unit) mutableStatus() *status {
	u.stir()
	if !u.hasStatus() {
		u.status = new(noStatus)
	}
	return u.status
}

// bySpawnOrder compares two units of one world.
func bySpawnOrder(a, b *Unit) int { return cmp.Compare(a.index, b.index) }

// withUnit inserts a unit into a list that is in the order of spawning.
func withUnit(list []*Unit, u *Unit) []*Unit {
	i, _ := slices.BinarySearchFunc(list, u, bySpawnOrder)
	return slices.Insert(list, i, u)
}

// withoutUnit removes a unit from a list, in place.
func withoutUnit(list []*Unit, u *Unit) []*Unit {
	switch i := slices.Index(list, u); {
	case i == 0: // a crowd leaves in the order of spawning, so this keeps it from costing its square
		list[0] = nil
		return list[1:]
	case i > 0:
		return slices.Delete(list, i, i+1)
	}
	return list
}
