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

var meadowFormat = saved.Format{Name: "instinct/meadow", Version: 1}

// savedMeadow is the wildlife world's part of a snapshot.
type savedMeadow struct {
	World       []byte                      `cbor:"1,keyasint"`
	Walkers     map[int]*ground.SavedWalker `cbor:"2,keyasint,omitempty"` // by the animal's number
	Populations []savedPopulation           `cbor:"3,keyasint,omitempty"`
	Players     []int                       `cbor:"4,keyasint,omitempty"` // the Avatar.Index of each of the world's
	Hour        int                         `cbor:"5,keyasint,omitempty"`
	Month       time.Month                  `cbor:"6,keyasint,omitempty"`
	NextHour    time.Duration               `cbor:"7,keyasint,omitempty"`
}

type savedPopulation struct {
	Slug       string                   `cbor:"1,keyasint"`
	Activities map[string]savedActivity `cbor:"2,keyasint,omitempty"`
	Calls      map[string]int           `cbor:"3,keyasint,omitempty"`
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
	}
	for i, a := range m.agents {
		if walker := a.walker.Save(); walker != nil {
			s.Walkers[i] = walker
		}
	}
	for _, p := range m.populations {
		tally := savedPopulation{p.record.Slug, map[string]savedActivity{}, p.calls}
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
			p.activities[name] = &activity{population: p, accruedUntil: m.ticks, byHour: a.ByHour, byMonth: a.ByMonth}
		}
		maps.Copy(p.calls, s.Populations[i].Calls)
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
	animals := slices.Collect(world.Animals())
	if !slices.EqualFunc(m.agents, animals, func(a agent, animal *wildlife.Animal) bool { return animal.Data == &m.agents[a.number] }) {
		return sim.ErrOtherAgents
	}
	for i, animal := range animals {
		a := &m.agents[i]
		a.animal, a.walker = animal, s.Walkers[i].Walker()
		m.begin(a, a.population().activity(animal.Activity()))
	}
	m.registerAgents()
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
