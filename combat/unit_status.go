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
	modifiers    Modifiers // of the effects together
	stunnedUntil time.Duration
	summoner     *Unit
	adds         []*Unit // the living ones
	meter        meter
	diedAt       time.Duration
	// fightsLeft counts its deaths, evades and resets. An effect notes that of its
	// applier, and so knows when the fight in which it was applied is over.
	fightsLeft uint32
	kit        *equippedKit // of a player whose abilities the world lands
}

// noStatus is never written.
var noStatus = status{threatFactor: 1, modifiers: unmodified}

func (u *Unit) hasStatus() bool { return u.status != &noStatus }

// mutableStatus returns the unit's status for writing, and allocates it on first use.
func (u *Unit) mutableStatus() *status {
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
	if i := slices.Index(list, u); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
