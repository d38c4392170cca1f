package combat

import (
	"fmt"
	"math"
	"slices"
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
	r.groups()
	for i, u := range r.units {
		r.status(u, r.Units[i].Status)
		r.fight(u, r.Units[i].Fight)
	}
	for i, u := range r.units {
		if !u.isPlayer() {
			resume(u, r.Units[i].Progress, r.shift)
			bridge.Brain(u.brain).Restore(u, &r.Archive, r.Units[i].Brain, r.shift)
		}
	}
	return r.units, nil
}

type restorer struct {
	Restore
	savedUnits
	world         *World
	shift         time.Duration // from the saved clock to this world's
	units, others []*Unit
	newGroups     map[*group]bool // those that the world did not have
}

// fits checks all that would otherwise panic later.
func (r *restorer) fits() bool {
	ok := true
	check := func(refs ...ref) {
		ok = ok && slices.Min(refs) >= ref(-len(r.Others)) && slices.Max(refs) <= ref(len(r.Units))
	}
	for i := range r.Units {
		s := &r.Units[i]
		switch isCreature := s.Creature != ""; {
		case isCreature && (s.Brain == nil || !r.Archive.Fits(s.Brain)),
			!isCreature && s.Fight != nil,
			s.Evading && s.Fight == nil:
			return false
		}
		if t := s.Status; t != nil {
			check(t.Summoner)
			ok = ok && t.Summoner <= ref(i)
			for _, e := range t.Effects {
				check(e.By)
				ok = ok && e.By != 0
			}
			for _, score := range t.Scores {
				check(score.By)
				ok = ok && score.By != 0
			}
		}
		if f := s.Fight; f != nil {
			check(f.Target, f.Shown, f.CastTarget)
			for _, e := range f.Table {
				check(e.Who)
				ok = ok && e.Who != 0 && f.On
			}
		}
	}
	return ok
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
	}
	return kinds, nil
}

func (r *restorer) findOthers() {
	for _, id := range r.Others {
		var u *Unit
		if r.Other != nil {
			u = r.Other(id)
		}
		if u == nil {
			u = &Unit{Data: r.data(id), world: r.world, body: body{maxHP: 1, life: gone, player: true}, status: &noStatus}
		}
		r.world.mustOwn(u)
		r.others = append(r.others, u)
	}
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
		u = w.Spawn(kind, Spawn{At: s.At.position(), Data: r.data(s.ID)})
	}
	most := u.maxHP
	u.hp, u.maxHP = s.HP, s.MaxHP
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
	for _, m := range s.Marks {
		if u.marks == nil {
			u.marks = new(marks)
		}
		*u.marks = append(*u.marks, mark{key: m.Key, cue: m.Cue, until: r.time(m.Until)})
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
	p := Patrol{WanderM: s.WanderM, SpeedMS: s.SpeedMS, Pause: s.Pause, level: s.Level}
	for _, at := range s.Points {
		p.Points = append(p.Points, at.position())
	}
	return p.own()
}

func (r *restorer) status(u *Unit, s *savedStatus) {
	if s == nil {
		return
	}
	t := u.mutableStatus()
	t.threatFactor, t.stunnedUntil, t.diedAt = s.ThreatFactor, r.time(s.StunnedUntil), r.time(s.DiedAt)
	if summoner := r.unit(s.Summoner); summoner != nil && summoner.Alive() {
		t.summoner, summoner.mutableStatus().adds = summoner, append(summoner.mutableStatus().adds, u)
	}
	for _, e := range s.Effects {
		m := e.Modifiers
		kind := &creature.Effect{ID: e.ID, TickDamage: e.TickDamage, Modifiers: creature.Modifiers{
			Damage: m[0], DamageTaken: m[1], MoveSpeed: m[2], AttackRange: m[3], AttackInterval: m[4],
		}}
		by := r.unit(e.By)
		fight := by.mutableStatus().fightsLeft
		// Version 1 has no Orphaned. There, an effect lasted while its applier had a fight.
		if e.Orphaned || e.By > 0 && (!by.active() || !by.isPlayer() && r.Units[e.By-1].Fight == nil) {
			fight--
		}
		t.effects = append(t.effects, effect{kind, by, fight, int(e.Stacks), r.time(e.Until), r.time(e.NextTick)})
	}
	t.combineModifiers()
	t.meter.stale = s.StaleScores
	for _, e := range s.Scores {
		t.meter.scores = append(t.meter.scores, score{r.unit(e.By), e.Total, e.Blows, r.time(e.First), r.time(e.Last)})
	}
}

func (r *restorer) fight(u *Unit, s *savedFight) {
	if s == nil {
		return
	}
	u.fight = &fight{
		on: s.On, home: s.Home.position(), clock: s.Clock, hadEnemies: s.HadEnemies, shown: r.unit(s.Shown),
		called: s.Called, nextAttack: r.time(s.NextAttack), stuckSince: r.time(s.StuckSince),
		cast:    cast{target: r.unit(s.CastTarget), at: s.CastAt.position(), ends: r.time(s.CastEnds), conditional: s.Conditional},
		chase:   chase{s.Chasing, s.StopM, s.Afar},
		retreat: retreat{s.GapM, r.time(s.CheckedAt), r.time(s.StandUntil)},
		encounter: encounter{
			stage: s.Stage, shielded: s.Shielded, addsCalled: s.AddsCalled, summoned: s.Summoned,
			mechanicEnded: s.MechanicEnded, enraged: s.Enraged, phaseBegan: s.PhaseBegan,
		},
	}
	for _, e := range s.Table {
		enemy := r.unit(e.Who)
		if enemy.isGone() {
			continue
		}
		u.fight.table = append(u.fight.table, threatEntry{enemy, e.Threat, r.time(e.ActedAt), !u.Evading()})
		if !u.Evading() {
			enemy.mutableStatus().hatedBy = withUnit(enemy.status.hatedBy, u)
		}
		if e.Who == s.Target {
			u.fight.target, u.fight.tauntUntil = enemy, r.time(s.TauntUntil)
		}
	}
}
