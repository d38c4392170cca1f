package meadow

import (
	"maps"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/store/saved"
	"github.com/instinct/instinct/wildlife"
)

var meadowFormat = saved.Format{Name: "instinct/meadow", Version: 2}

// savedMeadow is the wildlife world's part of a snapshot.
type savedMeadow struct {
	World       []byte                      `cbor:"1,keyasint"`
	Walkers     map[int]*ground.SavedWalker `cbor:"2,keyasint,omitempty"` // by the animal's number
	Populations []savedPopulation           `cbor:"3,keyasint,omitempty"`
	Players     []int                       `cbor:"4,keyasint,omitempty"` // the Avatar.Index of each of the world's
	Hour        int                         `cbor:"5,keyasint,omitempty"`
	Month       time.Month                  `cbor:"6,keyasint,omitempty"`
	NextHour    time.Duration               `cbor:"7,keyasint,omitempty"`
	Bellies     [][2]float32                `cbor:"8,keyasint,omitempty"` // of each animal; none in version 1
	Fasts       map[int]savedFast           `cbor:"9,keyasint,omitempty"`
	Vacancies   map[int]savedVacancy        `cbor:"10,keyasint,omitempty"`
}

type savedFast struct {
	Tried    []int         `cbor:"1,keyasint,omitempty"`
	Passed   []int         `cbor:"2,keyasint,omitempty"`
	ReportAt time.Duration `cbor:"3,keyasint"`
	Traced   bool          `cbor:"4,keyasint,omitempty"`
}

type savedVacancy struct {
	At    ground.SavedPoint `cbor:"1,keyasint"`
	Home  ground.SavedPoint `cbor:"2,keyasint"`
	Since time.Duration     `cbor:"3,keyasint"`
}

type savedPopulation struct {
	Slug       string                   `cbor:"1,keyasint"`
	Activities map[string]savedActivity `cbor:"2,keyasint,omitempty"`
	Calls      map[string]int           `cbor:"3,keyasint,omitempty"`
	Hunts      int                      `cbor:"4,keyasint,omitempty"`
	Catches    int                      `cbor:"5,keyasint,omitempty"`
	Hours      []hourLevel              `cbor:"6,keyasint,omitempty"`
	ThisHour   [4]int64                 `cbor:"7,keyasint,omitzero"` // as in hourTally
}

// savedActivity is in ticks.
type savedActivity struct {
	ByHour  [24]int64 `cbor:"1,keyasint"`
	ByMonth [13]int64 `cbor:"2,keyasint"`
}

// Save returns the world's part of a snapshot.
func (m *meadow) Save() []byte {
	m.accrueAll()
	s := savedMeadow{
		World:   m.world.SaveWorld(func(a *wildlife.Animal) string { return a.Data.(*agent).id() }),
		Walkers: map[int]*ground.SavedWalker{}, Hour: m.period.hour, Month: m.period.month, NextHour: m.nextHour,
		Fasts: map[int]savedFast{}, Vacancies: map[int]savedVacancy{},
	}
	for i, a := range m.agents {
		if walker := a.walker.Save(); walker != nil {
			s.Walkers[i] = walker
		}
		if v := a.vacancy; v != nil {
			s.Vacancies[i] = savedVacancy{ground.SavePoint(v.at), ground.SavePoint(v.home), v.since}
		}
		s.Bellies = append(s.Bellies, [...]float32{a.belly.Hunger, a.belly.UnfedS})
	}
	for i, f := range m.fasts {
		s.Fasts[i] = savedFast{f.Tried, f.Passed, f.reportAt, f.stop != nil}
	}
	for _, p := range m.populations {
		t := p.thisHour
		tally := savedPopulation{p.record.Slug, map[string]savedActivity{}, p.calls, p.hunts, p.catches, p.hours, [...]int64{t.All, t.Awake, t.Dormant, t.Absent}}
		for name, a := range p.activities {
			tally.Activities[name] = savedActivity{a.byHour, a.byMonth}
		}
		s.Populations = append(s.Populations, tally)
	}
	for p := range m.world.Players() {
		s.Players = append(s.Players, slices.Index(m.players, p))
	}
	return meadowFormat.Seal(&s)
}

// Restore replaces the world that the scenario has built with a saved one.
func (m *meadow) Restore(data []byte) error {
	var s savedMeadow
	if err := meadowFormat.Open(data, &s); err != nil {
		return err
	}
	if s.Hour < 0 || s.Hour > 23 || s.Month < 0 || s.Month > time.December {
		return saved.ErrInconsistent
	}
	if !slices.EqualFunc(m.populations, s.Populations, func(p *population, s savedPopulation) bool { return p.record.Slug == s.Slug }) {
		return sim.ErrOtherAgents
	}
	m.ticks, m.period, m.nextHour = int64(m.stage.Now()/m.stage.Step), period{s.Hour, s.Month}, s.NextHour
	for i, p := range m.populations {
		clear(p.activities)
		for name, a := range s.Populations[i].Activities {
			p.activities[name] = &activity{population: p, name: name, accruedUntil: m.ticks, byHour: a.ByHour, byMonth: a.ByMonth}
		}
		tally, t := s.Populations[i], s.Populations[i].ThisHour
		maps.Copy(p.calls, tally.Calls)
		p.hunts, p.catches, p.hours, p.thisHour = tally.Hunts, tally.Catches, tally.Hours, hourTally{t[0], t[1], t[2], t[3]}
	}
	if err := m.restoreAnimals(&s); err != nil {
		return err
	}
	return m.restorePlayers(s.Players)
}

func (m *meadow) restoreAnimals(s *savedMeadow) error {
	find := func(id string) *agent {
		if i, ok := m.stage.CreatureIndex(id); ok {
			return &m.agents[i]
		}
		return nil
	}
	world, err := wildlife.RestoreWorld(m.config, s.World, wildlife.Restore{
		Species: func(id, slug string) *wildlife.Species {
			if a := find(id); a != nil && a.population().record.Slug == slug {
				return a.animal.Species() // as the scenario has spawned it, with its params
			}
			return nil
		},
		Data: func(id string) any { return find(id) },
	})
	if err != nil {
		return err
	}
	m.world = world
	animals := make([]*wildlife.Animal, len(m.agents)) // the world has a newcomer last, whatever its number
	for animal := range world.Animals() {
		animals[animal.Data.(*agent).number] = animal
	}
	for i, animal := range animals {
		a := &m.agents[i]
		v, caught := s.Vacancies[i]
		switch {
		case caught != (animal == nil):
			return sim.ErrOtherAgents
		case caught:
			m.vacate(a, vacancy{v.At.Point(), v.Home.Point(), v.Since})
		default:
			a.animal, a.walker = animal, s.Walkers[i].Walker()
			m.begin(a, a.population().activity(animal.Activity()))
		}
	}
	m.registerAgents()
	for i := range min(len(m.agents), len(s.Bellies)) {
		m.agents[i].belly = belly{s.Bellies[i][0], s.Bellies[i][1]}
		if f, found := s.Fasts[i]; found {
			m.beginFast(&m.agents[i], &fast{Fast: sim.Fast{Tried: f.Tried, Passed: f.Passed}, reportAt: f.ReportAt}, f.Traced)
		}
	}
	return nil
}

func (m *meadow) restorePlayers(indexes []int) error {
	players := slices.Collect(m.world.Players())
	m.players = make([]*wildlife.Player, len(m.stage.Players))
	if len(players) != len(indexes) || slices.ContainsFunc(indexes, func(i int) bool { return i < 0 || i >= len(m.players) }) {
		return saved.ErrInconsistent
	}
	for i, index := range indexes {
		m.players[index] = players[i]
	}
	return nil
}
