package meadow

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/wildlife"
)

// vacancy is what is left of an animal that has been caught.
type vacancy struct {
	at, home spatial.Point
	since    time.Duration
}

// replacement is a newcomer that is due.
type replacement struct {
	due    time.Duration
	number int
}

func (a *agent) alive() bool { return a.vacancy == nil }

func (m *meadow) caught(prey, hunter *agent) {
	hunter.population().catches++
	m.accrue(prey.doing)
	prey.doing.animals--
	m.endFast(prey)
	m.vacate(prey, vacancy{prey.At(), point(prey.animal.Home()), m.stage.Now()})
}

// spawnOf returns the spawn of the animal with a number.
func (m *meadow) spawnOf(number int) *spawnRun {
	i, _ := slices.BinarySearchFunc(m.spawns, number, func(s spawnRun, number int) int { return cmp.Compare(s.end, number+1) })
	return &m.spawns[i]
}

func (m *meadow) vacate(a *agent, v vacancy) {
	a.vacancy, a.walker, a.belly = &v, ground.Walker{}, belly{}
	if afterS := m.spawnOf(a.number).replaceAfterS; afterS != nil {
		next := replacement{v.since + sim.Seconds(*afterS), a.number}
		i, _ := slices.BinarySearchFunc(m.replacements, next, func(a, b replacement) int {
			return cmp.Or(cmp.Compare(a.due, b.due), cmp.Compare(a.number, b.number))
		})
		m.replacements = slices.Insert(m.replacements, i, next)
	}
}

// replaceCaught brings in the newcomers that are due, each under the id of the one that was caught.
func (m *meadow) replaceCaught() {
	for len(m.replacements) > 0 && m.replacements[0].due <= m.stage.Now() {
		a := &m.agents[m.replacements[0].number]
		m.replacements = m.replacements[1:]
		a.animal = m.world.Spawn(m.spawnOf(a.number).species, wildlife.Spawn{At: position(a.vacancy.home), Data: a, FromEdge: true})
		a.vacancy = nil
		m.begin(a, a.population().activity(noAction))
		watched := m.stage.Agents()[a.number]
		watched.Brain, watched.Monitor = sim.BrainOf(bridge.Brain(a.animal.Brain())), sim.Monitor{Probing: watched.Monitor.Probing}
		watched.Rehook()
		m.stage.Log.Spawn(a.id(), a.population().record.Slug, a.At())
	}
}
