package combat

import (
	"math"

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

func (l *loader) summons(adds []creature.Add) []summons {
	list := make([]summons, len(adds))
	for i := range adds {
		list[i] = summons{&adds[i], l.compile(adds[i].Record)}
	}
	return list
}

// summon brings in adds, which share the creature's home, leash and enemies.
func summon(u *Unit, list []summons) {
	inRing, placed := 0, 0
	for _, s := range list {
		if s.At == nil {
			inRing += s.Count
		}
	}
	for _, s := range list {
		u.fight.summoned = true
		for range min(s.Count, u.kind.rules.MaxAdds-len(u.status.adds)) {
			var offset spatial.Point
			if s.At != nil {
				offset = spatial.Point{X: s.At[0], Y: s.At[1]}
			} else {
				offset = spatial.Polar(addRingM, 2*math.Pi*float64(placed)/float64(inRing))
				placed++
			}
			summonOne(u, s.kind, u.at.plus(offset))
		}
	}
}

func summonOne(u *Unit, kind *Creature, want Position) {
	w := u.world
	at, ok := w.host.Place(u, Summon, want)
	if !ok {
		at = u.at
	}
	add := w.Spawn(kind, Spawn{At: at, Seed: u.drawSeed() + 1})
	add.mutableStatus().summoner, add.spawn, add.leashM = u, u.Home(), u.leashM
	u.mutableStatus().adds = append(u.mutableStatus().adds, add)
	w.emit(Event{Kind: SpawnEvent, Unit: add, Other: u})
	for _, theirs := range u.table() {
		if e := add.assist(theirs.who); e != nil {
			e.threat = theirs.threat
		}
	}
}

// dismissAdds removes the creature's living adds.
func dismissAdds(u *Unit) {
	adds := u.status.adds
	if len(adds) == 0 {
		return
	}
	u.status.adds = nil
	for _, add := range adds {
		u.world.emit(Event{Kind: DespawnEvent, Unit: add})
		u.world.remove(add)
	}
}

func leaveSummoner(add *Unit) {
	if summoner := add.Summoner(); summoner != nil {
		summoner.status.adds = withoutUnit(summoner.status.adds, add)
	}
}
