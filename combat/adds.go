package combat

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/spatial"
)

// addRingM is how far from their summoner adds without a place appear.
const addRingM = 3

// summons is some adds of one creature.
type summons struct {
	*creature.Add
	kind *Creature
}

func (c *compiler) summons(adds []creature.Add) []summons {
	list := make([]summons, len(adds))
	for i := range adds {
		list[i] = summons{&adds[i], c.add(adds[i].Creature, adds[i].Record)}
	}
	return list
}

// summon brings in the adds of an ability or a transition.
func summon(u *Unit, list []summons) {
	inRing, placed := 0, 0
	for _, s := range list {
		if s.At == nil {
			inRing += s.Count
		}
	}
	for _, s := range list {
		noteSummons(u)
		for range min(s.Count, roomForAdds(u)) {
			var offset spatial.Point
			if s.At != nil {
				offset = spatial.Point{X: s.At[0], Y: s.At[1]}
			} else {
				offset = ringOffset(placed, inRing)
				placed++
			}
			summonOne(u, s.kind, placeNear(u, u.at.plus(offset), s.At == nil), u)
		}
	}
}

func ringOffset(i, count int) spatial.Point {
	return spatial.Polar(addRingM, 2*math.Pi*float64(i)/float64(count))
}

// noteSummons lets the trigger adds_killed hold, also if there was no room for any.
func noteSummons(u *Unit) {
	if u.fight != nil {
		u.fight.summoned = true
	}
}

func roomForAdds(u *Unit) int {
	rules := u.kind.rules
	return min(rules.MaxAdds-int(u.firstSummoner().status.brood), rules.MaxWorldAdds-u.world.adds)
}

// firstSummoner is the creature that began the brood: itself, unless it is an add.
func (u *Unit) firstSummoner() *Unit {
	for u.Summoner() != nil {
		u = u.Summoner()
	}
	return u
}

// placeNear finds a place for an add on its summoner's side of any wall. One in a ring must be in
// its sight. Whether there is a way round to one that the file places is for the host to say.
func placeNear(u *Unit, want Position, inRing bool) Position {
	w := u.world
	if !inRing {
		if at, ok := w.host.Place(u, Summon, want); ok {
			return at
		}
	}
	if at, ok := w.host.Place(u, Summon, w.shortOfWalls(u.at, want)); ok {
		return at
	}
	return u.at
}

// summonOne brings in an add, which shares the creature's home, leash and enemies.
// subject is whom it is summoned at.
func summonOne(u *Unit, kind *Creature, at Position, subject *Unit) *Unit {
	w := u.world
	for len(u.status.corpses) > u.kind.rules.MaxAdds { // or steps that never end would pile up the dead
		vanish(u.status.corpses[0], everyAdd)
	}
	add := w.spawn(kind, Spawn{At: at, Seed: u.drawSeed() + 1})
	add.mutableStatus().summoner, add.spawn, add.leashM = u, u.Home(), u.leashM
	u.mutableStatus().adds = append(u.status.adds, add)
	countInBrood(add)
	if len(kind.places)+len(kind.stepArgs) > 0 || kind.hasPlacedAreas() {
		add.mutableLinks().appearedAt = &at
	}
	if kind.can.Follows {
		linkOwner(add, u)
		add.friendly = add.shouldBeFriendly()
	}
	w.emit(Event{Kind: SpawnEvent, Unit: add, Other: u})
	add.hear(happening{event: onSpawn, name: subject.kindName(), subject: subject})
	for _, theirs := range u.enemies() {
		if add.friendly != u.friendly {
			break // it is an ambush
		}
		if e := add.assist(theirs.who); e != nil {
			e.threat = theirs.threat
		}
	}
	if !u.engaged() && len(add.table()) == 0 {
		add.spawn = at // there is no fight whose home it could share
	}
	return add
}

func (c *Creature) hasPlacedAreas() bool {
	return slices.ContainsFunc(slices.Concat(c.abilities, c.mechanics), func(a *ability) bool { return a.At.Node != nil || a.Toward.Node != nil })
}

func everyAdd(*Unit) bool { return true }

func goesWithSummoner(add *Unit) bool { return !add.status.stays }

// dismissAdds takes away some of the creature's adds, living or dead, with all of theirs.
func dismissAdds(u *Unit, which func(*Unit) bool) {
	for _, add := range slices.Concat(u.status.adds, u.status.corpses) {
		if which(add) && !add.isGone() {
			vanish(add, everyAdd)
		}
	}
}

// despawn takes a creature away with no death. Its adds go as they would at its death.
func despawn(u *Unit) {
	if !u.isGone() && !u.isPlayer() {
		vanish(u, goesWithSummoner)
	}
}

func vanish(u *Unit, withAdds func(*Unit) bool) {
	w := u.world
	if u.hp <= 0 {
		die(u, fanfare{}) // it has been killed, and only its turn has not come
	}
	if u.Alive() || u.Summoner() == nil {
		u.cancelCasts("despawn")
		w.closeZonesOf(u)
		w.emit(Event{Kind: DespawnEvent, Unit: u})
	}
	dismissAdds(u, withAdds)
	w.remove(u)
}

// addIsSpent reports whether an add's time is up, or it is dead and nothing of it is left to play out.
func addIsSpent(add *Unit) bool {
	s := add.status
	if !add.isDead() {
		return s.despawnAt != 0 && add.now() >= s.despawnAt
	}
	return !add.hasStepsToPlay() && s.effectsOut == 0 && len(s.zones)+len(s.adds)+len(s.corpses) == 0
}

// listAdd puts an add on the right one of its summoner's lists, or on neither, after its life has changed.
func listAdd(add *Unit) {
	summoner := add.Summoner()
	if summoner == nil {
		return
	}
	s := summoner.mutableStatus()
	countInBrood(add)
	s.adds = withoutUnit(s.adds, add)
	if len(s.corpses) > 0 {
		s.corpses = withoutUnit(s.corpses, add)
	}
	switch {
	case add.isDead():
		summoner.mutableLinks().corpses = withUnit(s.corpses, add)
	case add.Alive():
		s.adds = withUnit(s.adds, add)
	}
}

// bequeathAdds hands the adds that outlive a creature that is gone to its own summoner, whose reset they will not outlive.
func bequeathAdds(u *Unit) {
	heir := u.Summoner()
	if heir == nil || heir.isGone() {
		return
	}
	for _, add := range slices.Concat(u.status.adds, u.status.corpses) {
		add.status.summoner = heir
		listAdd(add)
	}
}

// countInBrood keeps the counts of living adds right, after the life of one has changed.
func countInBrood(add *Unit) {
	if add.status.inBrood == add.Alive() {
		return
	}
	change := -1
	if add.Alive() {
		change = 1
	}
	add.status.inBrood = add.Alive()
	add.firstSummoner().mutableStatus().brood += int32(change)
	add.world.adds += change
}
