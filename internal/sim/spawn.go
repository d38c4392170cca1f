package sim

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Placement is one creature of a spawn.
type Placement struct {
	ID string
	At spatial.Point // a free place
}

// Spawn names and places the creatures of one item of spawns, written at node, whose species or
// creature is kind. They are scattered within radius of at (by default 0, and the origin); with
// neither key, over the whole stage. After an error there are none.
func (s *Stage) Spawn(spawn Spawn, kind string, node *document.Node) []Placement {
	g := group{id: cmp.Or(spawn.ID, kind), count: 1, first: s.roster.creatures, pos: node.At("id").Pos}
	if spawn.Count != nil {
		g.count = *spawn.Count
	}
	g.placed = g.count
	if s.Source.Checking {
		g.placed = 1
	}
	if s.overfull || g.count == 0 || !s.roster.add(g, s.report) {
		return nil
	}
	s.roster.spawns = append(s.roster.spawns, g)
	s.roster.creatures += g.placed
	s.agents = slices.Grow(s.agents, g.placed)
	if spawn.At != nil && !s.Ground.Free(spawn.At.Point()) && spawn.RadiusM == nil {
		s.report.Warn(node.At("at").Pos, "PlaceNotFree", "this place is off the stage or in an obstacle, so %q starts at the nearest free one", g.id)
	}
	placements := s.scatter(spawn, g)
	if !s.Ground.Free(placements[0].At) {
		s.report.Error(node.Pos, "PlaceNotFree", "obstacles leave no room for %q", g.id)
		return nil
	}
	sortByPlace(placements)
	for i := range placements {
		placements[i].ID = g.name(i)
	}
	return placements
}

// fitsCreatures counts a scenario's creatures before any is made, and reports the spawn that passes the limit.
func fitsCreatures(spawns *document.Node, report *document.Report) bool {
	if spawns == nil {
		return true
	}
	total := 0.0
	for _, spawn := range spawns.Items {
		if count := spawn.Get("count"); count.Is(document.Number) {
			total += count.Number
		} else {
			total++
		}
		if total > MaxCreatures {
			report.Error(spawn.At("count").Pos, "LimitExceeded", "a scenario can have at most %d creatures", MaxCreatures)
			return false
		}
	}
	return true
}

func (s *Stage) scatter(spawn Spawn, g group) []Placement {
	random := s.Random("spawn " + g.id)
	widthM, heightM := s.Ground.Size()
	var centre spatial.Point
	if spawn.At != nil {
		centre = spawn.At.Point()
	}
	fallback := s.Ground.NearestFree(centre)
	draw := func() spatial.Point {
		switch {
		case spawn.RadiusM != nil:
			return centre.Add(spatial.Polar(*spawn.RadiusM*math.Sqrt(random.Float64()), 2*math.Pi*random.Float64()))
		case spawn.At != nil:
			return fallback
		}
		return spatial.Point{X: (random.Float64() - 0.5) * widthM, Y: (random.Float64() - 0.5) * heightM}
	}
	placements := make([]Placement, g.placed)
	for i := range placements {
		const tries = 20
		at := draw()
		for try := 1; try < tries && !s.Ground.Free(at); try++ {
			at = draw()
		}
		at = s.Ground.Clamp(at)
		if !s.Ground.Free(at) {
			at = fallback
		}
		placements[i].At = at
	}
	return placements
}

// sortByPlace orders creatures in strips, so that neighbours on the ground are neighbours in memory
// and a large crowd's queries stay in the processor's cache.
func sortByPlace(placements []Placement) {
	slices.SortFunc(placements, func(a, b Placement) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for strip := range slices.Chunk(placements, 8*int(math.Sqrt(float64(len(placements))))) {
		slices.SortFunc(strip, func(a, b Placement) int { return cmp.Compare(a.At.X, b.At.X) })
	}
}

// CreatureID spells out the id of the creature with a number; see Creature. It spares a world
// keeping a string for each of a crowd.
func (s *Stage) CreatureID(index int) string {
	spawns := s.roster.spawns
	g := &spawns[sort.Search(len(spawns), func(i int) bool { return index < spawns[i].first+spawns[i].placed })]
	return g.name(index - g.first)
}

// CreatureIndex is like Creature, but reports nothing.
func (s *Stage) CreatureIndex(id string) (index int, ok bool) {
	g, i, found := s.roster.find(id)
	return g.first + min(i, g.placed-1), found && g.player == nil
}

// Creature returns the number of the creature whose id is the text of name, counting from 0 through
// all that Spawn has returned. If there is none it reports an error there.
func (s *Stage) Creature(name *document.Node) (index int, ok bool) {
	index, ok = s.CreatureIndex(name.Text)
	if ok || s.overfull {
		return index, ok
	}
	s.report.Error(name.Pos, "UnknownAgent", "no creature has the id %q", name.Text).Suggest(name.Text, s.roster.samples(false))
	return 0, false
}
