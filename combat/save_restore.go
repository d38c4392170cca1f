package combat

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/store/saved"
	"github.com/instinct/instinct/internal/world/creature"
)

// Restore tells [World.Restore] what the ids in a save stand for.
type Restore struct {
	// Creature returns what a saved unit is to be spawned from, given its own id and
	// its creature's, or nil if the game has no such creature. It is not asked about
	// an add whose summoner has that creature.
	Creature func(id, creatureID string) *Creature
	// Other, if set, returns a unit of this world that the saved ones refer to, such
	// as a player on a threat table. One for which it gives nil counts as gone.
	Other func(id string) *Unit
	// Data, if set, gives each new unit its Data, and also the stand-ins for the gone.
	Data func(id string) any
}

// Restore adds the units of a save to the world, and returns them in the order
// in which they were first spawned. Their timers go on from the world's time.
// It writes no events, and a game that keeps places or hit points takes them
// from the units before the next step.
//
// If a creature has changed since, the rule is that of [Unit.Switch]. After an
// error the world is unchanged.
func (w *World) Restore(data []byte, how Restore) ([]*Unit, error) {
	w.mayChange()
	r := restorer{Restore: how, world: w}
	if err := unitsFormat.Open(data, &r.savedUnits); err != nil {
		return nil, err
	}
	if !r.fits() {
		return nil, saved.ErrInconsistent
	}
	kinds, err := r.findKinds()
	if err != nil {
		return nil, err
	}
	r.shift, r.newGroups = w.clock.ShiftFrom(r.Now), map[*group]bool{}
	r.findOthers()
	for i := range r.Units {
		r.units = append(r.units, r.add(&r.Units[i], kinds[i]))
	}
	w.seeds.Spawned = max(w.seeds.Spawned, r.Spawned)
	w.draws, r.effects = max(w.draws, r.Draws), mapped(r.Effects, newEffect)
	r.groups()
	for i, u := range r.units {
		r.status(u, r.Units[i].Status)
		r.fight(u, r.Units[i].Fight)
	}
	r.zones()
	for _, u := range r.units {
		if !u.isPlayer() {
			restoreSide(u)
		}
	}
	if r.AllHunted {
		w.crowd.huntAll(w.units)
	}
	for i, u := range r.units {
		if s := r.Units[i].Status; s != nil {
			u.status.effects = mapped(s.Effects, r.effect)
			u.combineEffects()
		}
		if !u.isPlayer() {
			r.mind(u, &r.Units[i])
		}
	}
	return r.units, nil
}

// restoreSide sets the side of a creature, and of its pets if that changes theirs.
func restoreSide(u *Unit) {
	if u.friendly != u.shouldBeFriendly() {
		u.friendly = !u.friendly
		for _, pet := range u.status.pets {
			restoreSide(pet)
		}
	}
}

// mind comes last, as the brain halts the actions that a changed program no longer has.
func (r *restorer) mind(u *Unit, s *savedUnit) {
	if len(s.Marks) > 0 {
		u.marks = new(marks(mapped(s.Marks, r.mark)))
	}
	if f := s.Fight; f != nil && f.Call != nil && f.Call.Caller != 0 {
		linkAnswerer(u, r.unit(f.Call.Caller), f.Call.Home.position())
	}
	r.steps(u, s.Steps)
	resume(u, s.Progress, r.shift)
	bridge.Brain(u.brain).Restore(u, &r.Archive, s.Brain, r.shift)
	u.haltLeftoverSteps()
}

type restorer struct {
	Restore
	savedUnits
	world         *World
	shift         time.Duration // from the saved clock to this world's
	units, others []*Unit
	effects       []*Effect
	newGroups     map[*group]bool // those that the world did not have
}

func (r *restorer) findKinds() ([]*Creature, error) {
	kinds := make([]*Creature, len(r.Units))
	for i, s := range r.Units {
		if s.Creature == "" {
			continue
		}
		if s.Status != nil && s.Status.Summoner > 0 {
			kinds[i] = kinds[s.Status.Summoner-1].summonable(s.Creature)
		}
		if kinds[i] == nil && r.Creature != nil {
			kinds[i] = r.Creature(s.ID, s.Creature)
		}
		if kinds[i] == nil {
			return nil, fmt.Errorf("the save has %q, and there is no creature %q for it", s.ID, s.Creature)
		}
		mustBeLoaded(kinds[i])
	}
	return kinds, nil
}

func (r *restorer) findOthers() {
	for i, id := range r.Others {
		var u *Unit
		if r.Other != nil {
			u = r.Other(id)
		}
		if u == nil {
			u = r.standIn(id, r.stranger(ref(-1-i)))
		}
		r.world.mustOwn(u)
		r.others = append(r.others, u)
	}
}

// stranger returns what the save knows of one of Others. Version 1 knows nothing.
func (r *restorer) stranger(other ref) savedOther {
	if other >= 0 || len(r.Strangers) == 0 {
		return savedOther{MaxHP: 1}
	}
	return r.Strangers[-other-1]
}

// standIn is a unit that is gone, with the place and the kind that it had.
func (r *restorer) standIn(id string, s savedOther) *Unit {
	u := &Unit{Data: r.data(id), world: r.world, status: &noStatus}
	u.body = body{at: s.At.position(), hp: s.HP, maxHP: s.MaxHP, life: gone, player: s.Creature == ""}
	u.mutableLinks().tags = s.Tags
	if !u.isPlayer() {
		u.kind = &Creature{record: &creature.Record{ID: s.Creature, Faction: s.Faction, HostileTo: s.HostileTo}, phases: []phase{noPhase}}
		u.friendly = s.Friendly
	}
	return u
}

func (r *restorer) data(id string) any {
	if r.Data == nil {
		return nil
	}
	return r.Data(id)
}

func (r *restorer) unit(ref ref) *Unit {
	switch {
	case ref > 0:
		return r.units[ref-1]
	case ref < 0:
		return r.others[-ref-1]
	}
	return nil
}

// time puts a saved time on this world's clock.
func (r *restorer) time(t moment) time.Duration { return t.Shifted(r.shift) }

func (r *restorer) add(s *savedUnit, kind *Creature) *Unit {
	w := r.world
	var u *Unit
	if kind == nil {
		u = w.AddPlayer(Player{At: s.At.position(), MaxHP: s.MaxHP, Data: r.data(s.ID)})
	} else {
		u = w.spawn(kind, Spawn{At: s.At.position(), Data: r.data(s.ID)})
	}
	most := u.maxHP
	u.maxHP = max(bounded(s.MaxHP), math.SmallestNonzeroFloat64) // version 1 could hold NaN
	u.hp, u.seen.moving = min(bounded(s.HP), u.maxHP), s.SeenMoving
	u.resize(most)
	if s.Dead {
		u.life = dead
	} else if s.Evading {
		u.life = evading
	}
	u.moving, u.kiting, u.gated = s.Moving, s.Kiting, s.Gated
	u.activity, u.spawn, u.walk = s.Activity, s.Spawn.position(), r.walk(s.Walk)
	u.calmSince, u.damagedAt, u.ambientAt = r.time(s.CalmSince), r.time(s.DamagedAt), r.time(s.AmbientAt)
	u.sleep, u.beat = w.clock.RestoreSleep(s.Doze, r.shift)
	u.respawn = s.Respawn
	if s.LeashM > 0 {
		u.leashM = s.LeashM
	}
	if s.OwnRoute {
		u.ownRoute, u.route = true, s.Route.patrol()
	}
	if s.Group != "" && kind != nil {
		w.groups.join(s.Group, u)
		if len(u.group.members) == 1 {
			r.newGroups[u.group] = true
		}
	}
	return u
}

// groups comes after all have joined, since one who joins lends its route to a group
// without one. A group that the world already had keeps its own.
func (r *restorer) groups() {
	for g := range r.newGroups {
		s := r.Groups[g.name]
		g.route, g.origin, g.walk = s.Route.patrol(), s.Origin.position(), r.walk(s.Walk)
		g.camp, g.camped = s.Camp.position(), s.Camped
	}
}

func (r *restorer) walk(s savedWalk) walk {
	return walk{s.Goal.position(), r.time(s.RestUntil), int32(s.Legs & math.MaxInt32), s.UnderWay}
}

func (s *savedRoute) patrol() *Patrol {
	if s == nil {
		return nil
	}
	return Patrol{mapped(s.Points, point.position), s.WanderM, s.SpeedMS, s.Pause, s.Level}.own()
}

func (r *restorer) status(u *Unit, s *savedStatus) {
	if s == nil {
		return
	}
	t := u.mutableStatus()
	t.threatFactor, t.stunnedUntil, t.diedAt = bounded(s.ThreatFactor), r.time(s.StunnedUntil), r.time(s.DiedAt)
	// An add that has come without its summoner is on its own, unless it had outlived that one already.
	if summoner := r.unit(s.Summoner); summoner != nil && (!summoner.isGone() || r.stranger(s.Summoner).Gone) {
		t.summoner = summoner
		listAdd(u)
	}
	for _, e := range s.Scores {
		m := &u.mutableLinks().meter
		m.scores, m.stale = append(m.scores, score{r.unit(e.By), e.Total, e.Blows, r.time(e.First), r.time(e.Last)}), s.StaleScores
	}
	if s.Links != nil {
		r.links(u, s.Links)
	}
}

func (r *restorer) links(u *Unit, s *savedLinks) {
	l := u.mutableLinks()
	l.tags, l.killer, l.appearedAt = s.Tags, r.unit(s.Killer), optional(s.AppearedAt, point.position)
	l.firedAt, l.stays, l.sideByHost, l.sideByStep = r.time(s.FiredAt), s.Stays, s.SideByHost, s.SideByStep
	if owner := r.unit(s.Owner); !u.isPlayer() && !u.owns(owner) {
		linkOwner(u, owner)
	}
	for name, p := range s.Places {
		u.SetPlace(name, Place{mapped(p.Points, point.position), p.Any})
	}
	for _, f := range s.Fired {
		l.fired = append(l.fired, firedHook{f.Effect, f.Hook})
	}
	if s.DespawnAt != nil {
		l.despawnAt = max(r.time(*s.DespawnAt), 1)
	}
}

func (r *restorer) entry(s savedEntry) threatEntry {
	return threatEntry{who: r.unit(s.Who), threat: bounded(s.Threat), actedAt: r.time(s.ActedAt)}
}

func (r *restorer) fight(u *Unit, s *savedFight) {
	if s == nil {
		return
	}
	u.fight = &fight{
		on: s.On, home: s.Home.position(), clock: s.Clock, hadEnemies: s.HadEnemies, shown: r.unit(s.Shown),
		called: s.Called, nextAttack: r.time(s.NextAttack), stuckSince: r.time(s.StuckSince), seekPatientAt: r.time(s.SeekPatientAt),
		hindrance: optional(s.Hindrance, func(h savedHindrance) hindrance {
			return hindrance{mapped(h.Blocked, r.sighting), h.Thwarted, h.ThwartedFor}
		}),
		flight: optional(s.Flight, func(w savedFlight) flight {
			return flight{w.Goal.position(), w.HasGoal, r.time(w.ReplanAt), w.CorneredM}
		}),
		call: optional(s.Call, func(c savedCall) call { return call{home: c.Home.position()} }),
		cast: r.cast(s.savedCast), attackedAt: r.time(*cmp.Or(s.AttackedAt, new(moment(never)))),
		chase:   chase{stopM: s.StopM, on: s.Chasing, afar: s.Afar},
		retreat: retreat{s.GapM, r.time(s.CheckedAt), r.time(s.StandUntil)},
		encounter: encounter{
			stage: s.Stage, shielded: s.Shielded, addsCalled: s.AddsCalled, summoned: s.Summoned,
			mechanicEnded: s.MechanicEnded, enraged: s.Enraged, phaseBegan: s.PhaseBegan,
		},
	}
	if f := u.fight; f.stuckSince != never && !u.Evading() { // version 1 timed a chase with this too
		f.hindrance, f.stuckSince = &hindrance{thwartedFor: u.now() - f.stuckSince}, never
	}
	for i, e := range mapped(s.Table, r.entry) {
		if e.who.isGone() {
			continue
		}
		e.linked, e.hostile = !u.Evading(), i < len(s.Hostile) && s.Hostile[i]
		u.fight.table = append(u.fight.table, e)
		if e.linked {
			e.who.mutableStatus().hatedBy = withUnit(e.who.status.hatedBy, u)
		}
		if e.who == r.unit(s.Enemy) {
			u.fight.target, u.fight.tauntUntil, u.fight.fixated = e.who, r.time(s.TauntUntil), s.Fixated
		}
	}
}
