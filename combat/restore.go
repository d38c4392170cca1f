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
	r.shift = w.now - r.Now
	r.findOthers()
	for i := range r.Units {
		r.units = append(r.units, r.add(&r.Units[i], kinds[i]))
	}
	for i, u := range r.units {
		r.ties(u, r.Units[i].Ties)
		r.fight(u, r.Units[i].Fight)
	}
	for i, u := range r.units {
		if u.kind != nil {
			u.resume(r.Units[i].Progress, r.shift)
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
		if t := s.Ties; t != nil {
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
		if s.Ties != nil && s.Ties.Summoner > 0 {
			kinds[i] = kinds[s.Ties.Summoner-1].summonable(s.Creature)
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
			u = &Unit{Data: r.data(id), world: r.world, maxHP: 1, gone: true, out: true}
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
func (r *restorer) time(t time.Duration) time.Duration {
	if t == never {
		return never
	}
	return t + r.shift
}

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
	u.dead, u.evading, u.out = s.Dead, s.Evading, s.Dead || s.Evading
	u.moving, u.kiting, u.gated = s.Moving, s.Kiting, s.Gated
	u.activity, u.spawn, u.walk = s.Activity, s.Spawn.position(), r.walk(s.Walk)
	u.calmSince, u.damagedAt, u.ambientAt = r.time(s.CalmSince), r.time(s.DamagedAt), r.time(s.AmbientAt)
	u.beat, u.wakeAt, u.playedTo = s.Doze.Beat, r.time(s.Doze.WakeAt), r.time(s.Doze.PlayedTo)
	u.respawn = s.Respawn
	if s.LeashM > 0 {
		u.leashM = s.LeashM
	}
	if s.OwnRoute {
		u.ownRoute, u.route = true, s.Route.patrol()
	}
	if s.Group != "" && kind != nil {
		if w.groups.join(s.Group, u); len(u.group.members) == 1 { // else the group that is here leads
			g := r.Groups[s.Group]
			u.group.route, u.group.origin, u.group.walk = g.Route.patrol(), g.Origin.position(), r.walk(g.Walk)
			u.group.camp, u.group.camped = g.Camp.position(), g.Camped
		}
	}
	for _, m := range s.Marks {
		if u.marks == nil {
			u.marks = new([]mark)
		}
		*u.marks = append(*u.marks, mark{key: m.Key, cue: m.Cue, until: r.time(m.Until)})
	}
	return u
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

func (r *restorer) ties(u *Unit, s *savedTies) {
	if s == nil {
		return
	}
	t := u.tie()
	t.threatFactor, t.stunnedUntil, t.diedAt = s.ThreatFactor, r.time(s.StunnedUntil), r.time(s.DiedAt)
	if s.Respawn > 0 {
		u.respawn = s.Respawn
	}
	if summoner := r.unit(s.Summoner); summoner != nil && summoner.Alive() {
		t.summoner, summoner.tie().adds = summoner, append(summoner.tie().adds, u)
	}
	for _, e := range s.Effects {
		m := e.Modifiers
		kind := &creature.Effect{ID: e.ID, TickDamage: e.TickDamage, Modifiers: creature.Modifiers{
			Damage: m[0], DamageTaken: m[1], MoveSpeed: m[2], AttackRange: m[3], AttackInterval: m[4],
		}}
		t.effects = append(t.effects, effect{kind, r.unit(e.By), int(e.Stacks), r.time(e.Until), r.time(e.NextTick)})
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
		if enemy.gone {
			continue
		}
		u.fight.table = append(u.fight.table, entry{enemy, e.Threat, r.time(e.ActedAt), !u.evading})
		if !u.evading {
			enemy.tie().hatedBy = append(enemy.tie().hatedBy, u)
		}
		if e.Who == s.Target {
			u.fight.target, u.fight.tauntUntil = enemy, r.time(s.TauntUntil)
		}
	}
}
