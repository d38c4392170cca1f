package arena

import (
	"runtime"
	"strconv"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/bots"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
)

// arena is one run's combat world.
type arena struct {
	stage  *sim.Stage
	config combat.Config
	world  *combat.World
	party  *bots.Party
	loader *creatureLoader

	agents  []*agent // spawns, then players and adds as they appeared; see maxAddsKept
	spawned int      // how many of them are spawns
	players []*agent
	wards   []ward            // the spawns with protect
	byID    map[string]*agent // players and adds; the stage knows the spawns
	lastAdd map[string]int    // by creature, the number in the id of its latest add
	leaving []*agent          // in this tick
	totals  []AddTotal

	opening  bool // the scenario is still being set up
	score    score
	timeline timeline
	echoes   []echo // kept only while someone listens to the log
}

// agent is what the stage keeps for a creature or a player.
type agent struct {
	id, kind   string
	unit       *combat.Unit
	avatar     *sim.Avatar // nil for a creature
	bot        *bots.Bot   // nil unless it is a player with a role
	staged     *sim.Agent  // its brain as the stage watches it; nil for a player with no role
	walker     ground.Walker
	stats      *stats      // nil until there is something to record
	finalState *finalState // nil until the end of the tick in which it goes for good
	moveGoal   [2]float32  // the goal of its latest move, for the studio
	role       combat.Role
	walked     bool // in its latest turn
	barred     bool // that move found no path; for the studio
	goal       bool // the players have still to kill it
	gone       bool // it has left, or despawned
	protected  bool // its death loses the run
	temporary  bool // an add that is forgotten once it is gone
}

func (g *agent) alive() bool { return !g.gone && g.unit.Alive() }

// String names it in traces.
func (g *agent) String() string { return g.id }

func agentOf(u *combat.Unit) *agent { return u.Data.(*agent) }

func position(p spatial.Point) combat.Position { return combat.Position{X: p.X, Y: p.Y} }

func point(p combat.Position) spatial.Point { return spatial.Point{X: p.X, Y: p.Y} }

func newArena(stage *sim.Stage, scenario *Scenario, loader *creatureLoader, workers int) *arena {
	a := &arena{stage: stage, loader: loader, byID: map[string]*agent{}, lastAdd: map[string]int{}}
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	a.config = combat.Config{Seed: stage.Seed("combat"), Workers: workers, Host: combat.Host{
		Move:     a.move,
		Sees:     func(from, to combat.Position) bool { return stage.Ground.Sees(point(from), point(to)) },
		Stop:     func(u *combat.Unit) { agentOf(u).walked = false },
		Place:    a.place,
		Teleport: followTeleport,
		Push:     a.push,
		Casting:  func(u *combat.Unit) (combat.Cast, bool) { return agentOf(u).bot.Casting() },
		Event:    a.observe,
	}}
	a.config.Doze.BeyondM, a.config.Doze.Every = scenario.Dozing()
	a.world = combat.NewWorld(a.config)
	a.party = bots.NewParty(stage, a.world, a.observe)
	return a
}

// find returns the agent with an id, or nil.
func (a *arena) find(id string) *agent {
	if i, ok := a.stage.CreatureIndex(id); ok && i < a.spawned {
		return a.agents[i]
	}
	return a.byID[id]
}

// register takes a player or an add.
func (a *arena) register(g *agent) *agent {
	a.agents, a.byID[g.id] = append(a.agents, g), g
	return g
}

// registerAdd gives a new add the next id of its kind that nobody has had.
func (a *arena) registerAdd(u *combat.Unit) {
	g := &agent{kind: u.Creature().ID(), unit: u, role: u.Creature().Role()}
	g.temporary = len(a.agents)-a.spawned-len(a.players) >= maxAddsKept
	for g.id == "" || a.find(g.id) != nil || a.stage.IsPlayer(g.id) {
		a.lastAdd[g.kind]++
		g.id = g.kind + "-" + strconv.Itoa(a.lastAdd[g.kind])
	}
	u.Data = a.register(g)
	a.registerBrain(g)
}

func (a *arena) move(u *combat.Unit, m combat.Move) (combat.Position, combat.MoveStatus) {
	g := agentOf(u)
	g.moveGoal, g.walked = [2]float32{float32(m.Goal.X), float32(m.Goal.Y)}, true
	to, progress := g.walker.Approach(a.stage.Ground, point(u.Position()), point(m.Goal), m.StopM, m.SpeedMS*sim.InSeconds(m.Dt))
	g.barred = progress == ground.NoPath
	statuses := [...]combat.MoveStatus{ground.Moving: combat.Moving, ground.Arrived: combat.Arrived, ground.NoPath: combat.NoPath}
	return position(to), statuses[progress]
}

func (a *arena) place(u *combat.Unit, why combat.Purpose, want combat.Position) (combat.Position, bool) {
	g, at := a.stage.Ground, point(want)
	switch why {
	case combat.Flee, combat.Kite:
		return want, g.Contains(at) && g.Sees(point(u.Position()), at)
	case combat.Summon:
		at = g.NearestFree(at)
		return position(at), g.Reaches(point(u.Position()), at)
	case combat.Wander:
		return want, g.Free(at)
	default:
		at = g.NearestFree(at)
		return position(at), g.Free(at)
	}
}

// followTeleport keeps a player's figure with its unit.
func followTeleport(u *combat.Unit, to combat.Position) {
	if avatar := agentOf(u).avatar; avatar != nil {
		avatar.At = point(to)
	}
}

// push stops at the edge of the stage, which is no wall to the world.
func (a *arena) push(u *combat.Unit, to combat.Position) (combat.Position, bool) {
	if g := a.stage.Ground; !g.Contains(point(to)) && g.Contains(point(u.Position())) {
		to = position(g.NearestFree(point(to)))
	}
	followTeleport(u, to)
	return to, true
}

// Start writes the creatures' spawn events.
func (a *arena) Start() {
	for _, g := range a.agents {
		if g.avatar == nil {
			a.stage.Log.Spawn(g.id, g.kind, point(g.unit.Position()))
		}
	}
}

// Tick plays one tick: the bots, then the creatures.
func (a *arena) Tick() {
	a.placePlayers()
	a.party.Ward = a.ward()
	a.party.Tick()
	a.world.Step(a.stage.Step)
	a.decideOutcome()
	a.retireLeavers()
}

// placePlayers tells the world what the stage has done with the players.
func (a *arena) placePlayers() {
	for _, g := range a.players {
		switch {
		case g.gone:
		case !g.avatar.Present:
			g.gone, a.leaving = true, append(a.leaving, g)
			a.world.Remove(g.unit)
		case point(g.unit.Position()) != g.avatar.At:
			g.unit.Teleport(position(g.avatar.At))
		}
	}
}

// ward is a spawn that must live, with the place where it began.
type ward struct {
	*agent
	spawn combat.Position
}

// ward returns the first that the bots can escort.
func (a *arena) ward() bots.Ward {
	const setOffM = 1
	for _, w := range a.wards {
		if w.alive() && w.unit.Friendly() {
			return bots.Ward{Unit: w.unit, SetOff: w.unit.Position().Distance(w.spawn) > setOffM, Walking: w.walked}
		}
	}
	return bots.Ward{}
}
