package combat

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/schedule"
)

// World holds creatures and players, and plays out their fights. To give one of
// its methods a unit of another world, or nil where that is not allowed, is a
// mistake in the host's code, and panics. A unit that has been removed is harmless.
type World struct {
	host        Host
	hostJudges  bool // it has a Hostile of its own, whose answers may change
	clock       schedule.Scheduler
	seeds       schedule.Seeds
	dozeBeyondM float64

	units   []*Unit // in the order of spawning
	quiet   []bool  // beside units; see isQuiet
	removed bool    // some of units are gone
	groups  groups
	idle    map[earshot][]*Unit // for the calls of one tick
	truces  [][2]*Unit          // between whom the host has made peace in this tick
	adds    int                 // how many are alive
	crowd   crowd

	turns []turn // one for each chunk of units
	// The parts of a step that run on all workers, bound once.
	survey, decide, commit func(chunk, from, to int)

	zones    []*zone // the oldest first
	lastZone int     // the highest id so far
	reactors []*Unit // those that have reactions, in the order of spawning
	playing  []*Unit // a copy of that, while their reactions are played
	draws    uint64  // from the world's own random stream

	followUps []func()
	busy      int // follow-ups wait while it is above 0

	events   []Event // not yet told
	flushing bool
	// reached is a stack of lists of those whom casts reach. A host that is told of one
	// blow may start another cast.
	reached []*Unit
}

// NewWorld returns an empty world.
func NewWorld(config Config) *World {
	w := &World{seeds: schedule.Seeds{World: config.Seed}, dozeBeyondM: config.Doze.BeyondM, idle: map[earshot][]*Unit{}}
	w.clock = schedule.New(schedule.Config{
		Names: schedule.Names{Package: "combat", Agents: "creatures", After: "Unit.After"},
		Now:   config.Now, Workers: config.Workers, DozeEvery: config.Doze.Every,
	})
	w.host = config.Host.withDefaults(w)
	w.hostJudges = config.Host.Hostile != nil
	w.crowd.allHunted = w.hostJudges || config.Host.Ally != nil
	w.survey, w.decide, w.commit = w.surveyChunk, w.decideChunk, w.commitChunk
	return w
}

// Now is the time of the step in progress, or else of the next.
func (w *World) Now() time.Duration { return w.clock.Now() }

// Spawn says how a creature enters the world.
type Spawn struct {
	// At is its place and its home.
	At Position
	// Seed starts its random stream, together with the world's. By default that
	// depends on how many were spawned before it.
	Seed uint64
	// Data becomes the unit's.
	Data any
	// Patrol, if set, replaces the one in its file.
	Patrol *Patrol
	// Group names its pack, whose members walk, fight and evade together.
	Group string
	// Respawn, if not 0, is the time from its death until it is back at At.
	Respawn time.Duration
}

// Spawn adds a creature.
func (w *World) Spawn(c *Creature, s Spawn) *Unit {
	mustBeLoaded(c)
	u := w.spawn(c, s)
	u.hear(happening{event: onSpawn})
	return u
}

func (w *World) spawn(c *Creature, s Spawn) *Unit {
	u := w.add(s.At, c.record.Stats.MaxHP, s.Data)
	u.kind, u.leashM, u.route, u.friendly = c, c.leashM, c.route, c.record.Friendly
	u.fitSenses()
	seed, beat := w.seeds.Spread(s.Seed)
	u.brain, u.beat, u.sleep = c.program.NewBrain(seed), beat, w.clock.NewSleep()
	if s.Patrol != nil {
		u.route, u.ownRoute = s.Patrol.own(), true
	}
	if s.Respawn > 0 {
		u.respawn = s.Respawn
	}
	if s.Group != "" {
		w.groups.join(s.Group, u)
	}
	w.crowd.register(u, w.units)
	w.fitReactions(u)
	return u
}

// Player says how a player enters the world.
type Player struct {
	At Position
	// MaxHP is 1000 by default. Host.Health, if set, overrules it.
	MaxHP float64
	// ThreatMultiplier, if set, is the factor on the threat of its damage.
	ThreatMultiplier *float64
	// Data becomes the unit's.
	Data any
}

const defaultPlayerHP = 1000

// AddPlayer adds a player: a unit that the game moves, and whose blows it reports.
func (w *World) AddPlayer(p Player) *Unit {
	u := w.add(p.At, cmp.Or(bounded(p.MaxHP), defaultPlayerHP), p.Data)
	u.player, u.hunted = true, true
	*u.lastAt() = p.At
	w.crowd.noteJump(u)
	if p.ThreatMultiplier != nil {
		u.SetThreatMultiplier(*p.ThreatMultiplier)
	}
	return u
}

func (w *World) add(at Position, maxHP float64, data any) *Unit {
	w.mayChange()
	w.seeds.Spawned++
	u := &Unit{
		Data: data, world: w, status: &noStatus,
		body: body{index: int32(len(w.units)), at: at, hp: maxHP, maxHP: maxHP},
		mind: mind{spawn: at, calmSince: never, damagedAt: never},
	}
	w.units, w.quiet = append(w.units, u), append(w.quiet, false)
	return u
}

// Remove takes a unit out of the world, with its adds. The dead stay until they
// are removed, except adds.
func (w *World) Remove(u *Unit) {
	w.mayChange()
	w.mustOwn(u)
	dismissAdds(u, everyAdd)
	w.remove(u)
	w.flush()
}

func (w *World) remove(u *Unit) {
	if u.isGone() {
		return
	}
	u.cancelCasts("despawn")
	u.life, w.removed = gone, true
	leavePlay(u)
	bequeathAdds(u)
	if u.status.owner != nil {
		linkOwner(u, nil)
	}
	w.groups.leave(u)
}

// Units yields all the units, in the order of spawning.
func (w *World) Units() iter.Seq[*Unit] {
	return func(yield func(*Unit) bool) {
		for i := 0; i < len(w.units); i++ {
			if u := w.units[i]; !u.isGone() && !yield(u) {
				return
			}
		}
	}
}

func (w *World) dropRemoved() {
	if !w.removed {
		return
	}
	w.units, w.reactors = slices.DeleteFunc(w.units, (*Unit).isGone), slices.DeleteFunc(w.reactors, (*Unit).isGone)
	for i, u := range w.units {
		u.index, w.quiet[i] = int32(i), w.quiet[u.index]
	}
	w.quiet = w.quiet[:len(w.units)]
	w.removed = false
}

// mustOwn stops a host's mistake from tying two worlds together.
func (w *World) mustOwn(u *Unit) {
	switch {
	case u == nil:
		panic("combat: the unit is nil")
	case u.world != w:
		panic("combat: the unit belongs to another world; move it with Save and Restore")
	}
}

func mustBeLoaded(c *Creature) {
	if c == nil || c.program == nil {
		panic("combat: the creature is nil, or is not from LoadCreature")
	}
}

// mayChange stops a host's mistake from becoming a data race.
func (w *World) mayChange() { w.clock.MustNotBeDeciding() }

// refresh starts each public act of one unit on another: it checks them, and asks
// the game for their places and hit points. by may be nil.
func (w *World) refresh(by, target *Unit) {
	w.mayChange()
	w.mustOwn(target)
	if by != nil {
		w.mustOwn(by)
	}
	for _, u := range [...]*Unit{by, target} {
		if u == nil || !u.Alive() {
			continue
		}
		u.sleep.Wake()
		if movedM := w.syncBody(u); movedM > 0 {
			w.crowd.noteJump(u)
		}
	}
}

// maxWaitS keeps times that come from expressions within a Duration.
const maxWaitS = 1e9

// durationOf takes any number of seconds. NaN and the negative count as 0.
func durationOf(seconds float64) time.Duration {
	return program.Seconds(min(bounded(seconds), maxWaitS))
}

// in returns the time some seconds from now.
func (w *World) in(seconds float64) time.Duration { return w.Now() + durationOf(seconds) }

// secondsSince is infinite for what never happened.
func (w *World) secondsSince(t time.Duration) float64 {
	if t == never {
		return math.Inf(1)
	}
	return float64(w.Now()-t) / float64(time.Second)
}
