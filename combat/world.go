package combat

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/parallel"
)

// World holds creatures and players, and plays out their fights. To give one of
// its methods a unit of another world, or nil where that is not allowed, is a
// mistake in the host's code, and panics. A unit that has been removed is harmless.
type World struct {
	host    Host
	seed    uint64
	now, dt time.Duration
	doze    Doze

	units   []*Unit // in the order of spawning
	spawned uint64
	removed bool // some of units are gone
	groups  groups
	crowd   crowd

	pool     *parallel.Pool
	turns    []turn // one for each chunk of units
	stepping bool
	deciding bool
	// The parts of a step that run on all workers, bound once.
	survey, decide, commit func(chunk, from, to int)

	events   []Event // not yet told
	flushing bool
}

// NewWorld returns an empty world.
func NewWorld(config Config) *World {
	w := &World{seed: config.Seed, now: max(config.Now, 0), doze: config.Doze, pool: parallel.New(max(config.Workers, 1))}
	w.doze.Every = max(w.doze.Every, 0)
	w.host = config.Host.withDefaults(w)
	w.crowd.allHunted = config.Host.Hostile != nil
	w.survey, w.decide, w.commit = w.surveyChunk, w.decideChunk, w.commitChunk
	return w
}

// Now is the time of the step in progress, or else of the next.
func (w *World) Now() time.Duration { return w.now }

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
	u := w.add(s.At, c.record.Stats.MaxHP, s.Data)
	u.kind, u.leashM, u.route = c, c.leashM, c.route
	seed := s.Seed
	if seed == 0 {
		seed = ^w.spawned
	}
	const spread = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio: it sets near seeds far apart
	u.brain = c.program.NewBrain(w.seed*spread + seed)
	u.beat, u.playedTo = uint8(seed*spread>>56), w.now
	if s.Patrol != nil {
		u.route, u.ownRoute = s.Patrol.own(), true
	}
	if s.Respawn > 0 {
		u.respawn = s.Respawn
	}
	if s.Group != "" {
		w.groups.join(s.Group, u)
	}
	w.crowd.meet(u, w.units)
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
	if atLeastZero(p.MaxHP) == 0 {
		p.MaxHP = defaultPlayerHP
	}
	u := w.add(p.At, p.MaxHP, p.Data)
	u.hunted = true
	if p.ThreatMultiplier != nil {
		u.SetThreatMultiplier(*p.ThreatMultiplier)
	}
	return u
}

func (w *World) add(at Position, maxHP float64, data any) *Unit {
	w.mayChange()
	w.spawned++
	u := &Unit{
		Data: data, world: w, index: int32(len(w.units)), at: at, spawn: at, hp: maxHP, maxHP: maxHP,
		calmSince: never, damagedAt: never,
	}
	w.units = append(w.units, u)
	return u
}

// Remove takes a unit out of the world, with its adds. The dead stay until they
// are removed, except adds.
func (w *World) Remove(u *Unit) {
	w.mayChange()
	w.mustOwn(u)
	u.remove()
	w.flush()
}

func (u *Unit) remove() {
	if u.gone {
		return
	}
	u.gone, u.world.removed = true, true
	u.withdraw()
	u.world.groups.leave(u)
}

// Units yields all the units, in the order of spawning.
func (w *World) Units() iter.Seq[*Unit] {
	return func(yield func(*Unit) bool) {
		for i := 0; i < len(w.units); i++ {
			if u := w.units[i]; !u.gone && !yield(u) {
				return
			}
		}
	}
}

func (w *World) dropRemoved() {
	if !w.removed {
		return
	}
	w.units = slices.DeleteFunc(w.units, func(u *Unit) bool { return u.gone })
	for i, u := range w.units {
		u.index = int32(i)
	}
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
func (w *World) mayChange() {
	if w.deciding {
		panic("combat: the world cannot be changed while creatures decide; use Unit.After")
	}
}
