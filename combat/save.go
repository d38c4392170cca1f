package combat

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/bridge"
)

// Save returns the whole state of some units, with their adds: place, hit points,
// effects, threat, cooldowns, casts, phase, patrol and brain. Save one creature to
// hand it to another server, or all of [World.Units] to stop and go on later.
//
// id gives the name by which the game knows a unit. It is also asked about
// those that the saved ones refer to, such as the players on a threat table.
// With nil, every name is "".
// The bytes carry a format version and a checksum, and every later release reads
// them. Call it between steps.
func (w *World) Save(id func(*Unit) string, units ...*Unit) []byte {
	if w.stepping {
		panic("combat: Save was called during a step")
	}
	for _, u := range units {
		w.mustOwn(u)
	}
	if id == nil {
		id = func(*Unit) string { return "" }
	}
	s := saver{id: id, refs: map[*Unit]ref{}}
	s.Now, s.Groups = w.now, map[string]savedGroup{}
	units = slices.Clone(units)
	for i := 0; i < len(units); i++ {
		units = append(units, units[i].tied().adds...)
	}
	units = slices.DeleteFunc(units, func(u *Unit) bool { return u.gone })
	slices.SortFunc(units, func(a, b *Unit) int { return cmp.Compare(a.index, b.index) })
	units = slices.Compact(units)
	for i, u := range units {
		s.refs[u] = ref(i + 1)
	}
	s.Units = make([]savedUnit, len(units))
	for i, u := range units {
		s.Units[i] = s.unit(u)
	}
	return unitsFormat.Seal(&s.savedUnits)
}

type saver struct {
	savedUnits
	id   func(*Unit) string
	refs map[*Unit]ref
}

func (s *saver) ref(u *Unit) ref {
	if u != nil && s.refs[u] == 0 {
		s.Others = append(s.Others, s.id(u))
		s.refs[u] = ref(-len(s.Others))
	}
	return s.refs[u]
}

func (s *saver) unit(u *Unit) savedUnit {
	out := savedUnit{
		ID: s.id(u), At: pointOf(u.at), HP: u.hp, MaxHP: u.maxHP, Dead: u.dead, Evading: u.evading, Moving: u.moving,
		Kiting: u.kiting, Gated: u.gated, Activity: u.activity, Spawn: pointOf(u.spawn), Walk: saveWalk(u.walk),
		CalmSince: u.calmSince, DamagedAt: u.damagedAt, AmbientAt: u.ambientAt, Ties: s.ties(u.ties), Fight: s.fight(u.fight),
		Respawn: u.respawn, Doze: savedDoze{Beat: u.beat, WakeAt: u.wakeAt, PlayedTo: u.playedTo},
	}
	if u.kind == nil {
		return out
	}
	out.Creature, out.Brain, out.Progress = u.kind.ID(), new(bridge.Brain(u.brain).Save(&s.Archive)), u.progress()
	if u.Summoner() != nil {
		out.LeashM = u.leashM
	}
	if out.OwnRoute = u.ownRoute; u.ownRoute {
		out.Route = saveRoute(u.route)
	}
	if g := u.group; g != nil {
		out.Group, s.Groups[g.name] = g.name, savedGroup{saveRoute(g.route), pointOf(g.origin), saveWalk(g.walk), pointOf(g.camp), g.camped}
	}
	if u.marks != nil {
		for _, m := range *u.marks {
			out.Marks = append(out.Marks, savedMark{m.key, m.cue, m.until})
		}
	}
	return out
}

func saveWalk(k walk) savedWalk {
	return savedWalk{pointOf(k.goal), k.restUntil, uint32(k.legs), k.underWay}
}

func saveRoute(p *Patrol) *savedRoute {
	if p == nil {
		return nil
	}
	out := &savedRoute{WanderM: p.WanderM, SpeedMS: p.SpeedMS, Pause: p.Pause, Level: p.level}
	for _, at := range p.Points {
		out.Points = append(out.Points, pointOf(at))
	}
	return out
}

func (s *saver) ties(t *ties) *savedTies {
	if t == nil {
		return nil
	}
	out := &savedTies{
		ThreatFactor: t.threatFactor, StunnedUntil: t.stunnedUntil, Summoner: s.ref(t.summoner),
		StaleScores: t.meter.stale, DiedAt: t.diedAt,
	}
	for _, e := range t.effects {
		m := e.Modifiers
		out.Effects = append(out.Effects, savedEffect{
			e.ID, e.TickDamage, [...]float64{m.Damage, m.DamageTaken, m.MoveSpeed, m.AttackRange, m.AttackInterval},
			s.ref(e.by), uint16(e.stacks), e.until, e.nextTick,
		})
	}
	for _, score := range t.meter.scores {
		out.Scores = append(out.Scores, savedScore{s.ref(score.by), score.total, score.blows, score.first, score.last})
	}
	return out
}

func (s *saver) fight(f *fight) *savedFight {
	if f == nil {
		return nil
	}
	out := &savedFight{
		On: f.on, Home: pointOf(f.home), Clock: f.clock, HadEnemies: f.hadEnemies, Target: s.ref(f.target), Shown: s.ref(f.shown),
		TauntUntil: f.tauntUntil, Called: f.called, NextAttack: f.nextAttack,
		CastTarget: s.ref(f.cast.target), CastAt: pointOf(f.cast.at), CastEnds: f.cast.ends, Conditional: f.cast.conditional,
		Chasing: f.chase.on, StopM: f.chase.stopM, Afar: f.chase.afar,
		GapM: f.retreat.gapM, CheckedAt: f.retreat.checkedAt, StandUntil: f.retreat.standUntil, StuckSince: f.stuckSince,
		Stage: f.stage, Shielded: f.shielded, AddsCalled: f.addsCalled, Summoned: f.summoned,
		MechanicEnded: f.mechanicEnded, Enraged: f.enraged, PhaseBegan: f.phaseBegan,
	}
	for _, e := range f.table {
		out.Table = append(out.Table, savedEntry{Who: s.ref(e.who), Threat: e.threat, ActedAt: e.actedAt})
	}
	return out
}
