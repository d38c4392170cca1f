package meadow

import (
	"cmp"
	"runtime"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/wildlife"
)

// meadow is one run's wildlife world.
type meadow struct {
	stage    *sim.Stage
	config   wildlife.Config
	world    *wildlife.World
	start    time.Time
	location Location
	weather  *weather

	agents      []agent // never moved, as animals and the stage point to them
	spawns      []spawnRun
	populations []*population      // in the order of spawns
	players     []*wildlife.Player // by Avatar.Index; nil until it appears and after it leaves

	replacements []replacement // the soonest first
	fasts        map[int]*fast // by the animal's number

	ticks    int64
	period   period // of the latest tick
	nextHour time.Duration
}

// spawnRun is the agents of one item of spawns.
type spawnRun struct {
	end           int // the number after its last
	replaceAfterS *float64
	species       *wildlife.Species // with the params that it has by now
}

// agent is what the stage keeps for an animal.
type agent struct {
	number     int // its index in meadow.agents
	animal     *wildlife.Animal
	doing      *activity
	walker     ground.Walker
	triedUntil time.Duration // the end of the last tick in which it tried to walk and could not
	belly      belly
	vacancy    *vacancy // nil unless it has been caught
}

func (a *agent) population() *population { return a.doing.population }
func (a *agent) id() string              { return a.population().stage.CreatureID(a.number) }

// Identity and At make it a sim.Body.
func (a *agent) Identity() (id, kind string) { return a.id(), a.population().record.Slug }

func (a *agent) At() spatial.Point {
	if !a.alive() {
		return a.vacancy.at
	}
	return point(a.animal.Position())
}

func position(p spatial.Point) wildlife.Position { return wildlife.Position{X: p.X, Y: p.Y} }

func point(p wildlife.Position) spatial.Point { return spatial.Point{X: p.X, Y: p.Y} }

func newMeadow(stage *sim.Stage, scenario *Scenario, start time.Time, workers int) *meadow {
	m := &meadow{stage: stage, start: start, location: scenario.Location, weather: newWeather(scenario, start, stage.Seed("weather")), fasts: map[int]*fast{}}
	host := wildlife.Host{
		Move:      m.move,
		Standable: func(at wildlife.Position) bool { return stage.Ground.Free(point(at)) },
		Sees:      func(from, to wildlife.Position) bool { return stage.Ground.Sees(point(from), point(to)) },
		Walkable: func(from, to wildlife.Position) bool {
			return stage.Ground.Contains(point(to)) && stage.Ground.Sees(stage.Ground.NearestFree(point(from)), point(to))
		},
		Reaches:      func(from, to wildlife.Position) bool { return stage.Ground.Reaches(point(from), point(to)) },
		TemperatureC: m.weather.temperatureC,
		Rain:         m.weather.rain,
		Event:        m.record,
	}
	m.config = wildlife.Config{
		Seed: stage.Seed("wildlife"), Start: start, Location: wildlife.Location(scenario.Location), Host: host,
		Workers: cmp.Or(workers, runtime.GOMAXPROCS(0)), DormancyByTriggers: scenario.Climate != nil || scenario.Weather != nil,
	}
	m.config.Doze.BeyondM, m.config.Doze.Every = scenario.Dozing()
	m.world = wildlife.NewWorld(m.config)
	return m
}

// spawn adds all the animals: those of spawns[i] and kinds[i] at placements[i].
func (m *meadow) spawn(spawns []Spawn, kinds []*spawnSpecies, placements [][]sim.Placement) {
	total := 0
	for _, group := range placements {
		total += len(group)
	}
	m.agents = make([]agent, 0, total)
	for i, c := range kinds {
		if len(placements[i]) == 0 {
			continue
		}
		p := m.populationOf(c)
		p.count += len(placements[i])
		p.canHunt = p.canHunt || c.nature.Hunts
		m.spawns = append(m.spawns, spawnRun{len(m.agents) + len(placements[i]), spawns[i].ReplaceAfterS, c.species})
		for _, placed := range placements[i] {
			m.agents = append(m.agents, agent{number: len(m.agents)})
			a := &m.agents[len(m.agents)-1]
			a.animal = m.world.Spawn(c.species, wildlife.Spawn{At: position(placed.At), Data: a})
			m.begin(a, p.activity(noAction))
		}
	}
}

// Sense makes it a sim.Senser.
func (a *agent) Sense(sensor *program.Sensor, arg program.Value) program.Value {
	return bridge.Brain(a.animal.Brain()).Sense(a.animal, sensor, arg)
}

func (m *meadow) registerAgents() {
	for i, a := range m.agents {
		m.stage.Register(&m.agents[i], sim.BrainOf(bridge.Brain(a.animal.Brain())))
	}
}

// move walks round obstacles, and flies over them.
func (m *meadow) move(a *wildlife.Animal, goal wildlife.Position, stepM float64) (wildlife.Position, bool) {
	g, from := m.stage.Ground, point(a.Position())
	if a.Airborne() {
		return position(from.Toward(g.NearestFree(point(goal)), stepM)), true
	}
	body := a.Data.(*agent)
	to, progress := body.walker.Walk(g, g.NearestFree(from), point(goal), stepM)
	if to == from && to != point(goal) {
		body.triedUntil = m.stage.Now() + m.stage.Step
	}
	// Walk also arrives at the nearest free place to a goal that is not free.
	return position(to), progress == ground.Moving || progress == ground.Arrived && (to != from || to == point(goal))
}

// Start writes the animals' spawn events.
func (m *meadow) Start() {
	if !m.stage.Log.On() {
		return
	}
	for _, a := range m.agents {
		m.stage.Log.Spawn(a.id(), a.population().record.Slug, point(a.animal.Position()))
	}
}

// Tick plays one tick.
func (m *meadow) Tick() {
	for _, avatar := range m.stage.Players {
		if avatar.Present {
			m.player(avatar).Teleport(position(avatar.At))
		} else if avatar.Index < len(m.players) && m.players[avatar.Index] != nil {
			m.world.RemovePlayer(m.players[avatar.Index])
			m.players[avatar.Index] = nil
		}
	}
	if m.stage.Now() >= m.nextHour {
		m.beginHour()
	}
	if m.stage.Log.On() {
		m.logRain()
	}
	m.replaceCaught()
	m.world.Step(m.stage.Step)
	m.weighAnimals()
	m.ticks++
}

// player returns the world's side of a player on the stage.
func (m *meadow) player(avatar *sim.Avatar) *wildlife.Player {
	for len(m.players) <= avatar.Index {
		m.players = append(m.players, nil)
	}
	if m.players[avatar.Index] == nil {
		m.players[avatar.Index] = m.world.AddPlayer(position(avatar.At))
	}
	return m.players[avatar.Index]
}

func (m *meadow) record(e wildlife.Event) {
	a := e.Animal.Data.(*agent)
	switch e.Kind {
	case wildlife.ActionEvent:
		m.switchActivity(a, e.Name)
	case wildlife.CallEvent:
		a.population().calls[e.Name]++
	case wildlife.HuntEvent:
		a.population().hunts++
	case wildlife.CaughtEvent:
		m.caught(a, e.Other.Data.(*agent))
	default: // the summary counts nothing else
	}
	switch log := &m.stage.Log; {
	case !log.On(): // which spares spelling out the id
	case e.Kind == wildlife.HuntEvent:
		log.Write(a.id(), string(e.Kind), sim.Text("target", e.Other.Data.(*agent).id()))
	case e.Kind == wildlife.CaughtEvent:
		log.Write(a.id(), string(e.Kind), sim.Text("by", e.Other.Data.(*agent).id()))
	case e.Kind == wildlife.SeasonEvent:
		log.Write(a.id(), string(e.Kind), sim.Text("name", e.Name), sim.Bool("active", e.Active))
	default:
		log.Write(a.id(), string(e.Kind), sim.Text("name", e.Name))
	}
}
