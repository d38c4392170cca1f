package combat

import (
	"slices"

	"github.com/instinct/instinct/internal/bridge"
)

// Save returns the whole state of some units, with their adds: place, hit points,
// effects, threat, cooldowns, casts, zones, reactions, phase, patrol and brain. Save one creature to
// hand it to another server, or all of [World.Units] to stop and go on later.
//
// id gives the name by which the game knows a unit. It is also asked about
// those that the saved ones refer to, such as the players on a threat table.
// With nil, every name is "".
// The bytes carry a format version and a checksum, and every later release reads
// them. Call it between steps.
func (w *World) Save(id func(*Unit) string, units ...*Unit) []byte {
	w.clock.MustBeBetweenSteps("Save")
	for _, u := range units {
		w.mustOwn(u)
	}
	if id == nil {
		id = func(*Unit) string { return "" }
	}
	s := saver{id: id, refs: map[*Unit]ref{}, effects: map[[2]string]uint32{}}
	s.Now, s.Spawned, s.Groups = moment(w.Now()), w.seeds.Spawned, map[string]savedGroup{}
	s.LastZone, s.Draws, s.AllHunted = w.lastZone, w.draws, w.crowd.allHunted
	units = slices.Clone(units)
	for i := 0; i < len(units); i++ {
		units = append(append(units, units[i].status.adds...), units[i].status.corpses...)
	}
	units = slices.DeleteFunc(units, (*Unit).isGone)
	slices.SortFunc(units, bySpawnOrder)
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
	id      func(*Unit) string
	refs    map[*Unit]ref
	effects map[[2]string]uint32 // by source and key
}

func (s *saver) ref(u *Unit) ref {
	if u != nil && s.refs[u] == 0 {
		s.Others, s.Strangers = append(s.Others, s.id(u)), append(s.Strangers, saveOther(u))
		s.refs[u] = ref(-len(s.Others))
	}
	return s.refs[u]
}

func saveOther(u *Unit) savedOther {
	out := savedOther{Tags: u.status.tags, At: pointOf(u.at), HP: u.hp, MaxHP: u.maxHP, Gone: u.isGone()}
	if !u.isPlayer() {
		out.Creature, out.Friendly, out.Tags = u.kind.ID(), u.friendly, slices.Concat(out.Tags, u.kind.record.Tags)
		if top := u.topOwner(); !top.isPlayer() {
			out.Faction, out.HostileTo = top.kind.Faction(), top.kind.record.HostileTo
		}
	}
	return out
}

func (s *saver) unit(u *Unit) savedUnit {
	out := savedUnit{
		ID: s.id(u), At: pointOf(u.at), HP: u.hp, MaxHP: u.maxHP, Dead: u.isDead(), Evading: u.Evading(), Moving: u.moving,
		Kiting: u.kiting, Gated: u.gated, Activity: u.activity, Spawn: pointOf(u.spawn), Walk: saveWalk(u.walk),
		CalmSince: moment(u.calmSince), DamagedAt: moment(u.damagedAt), AmbientAt: moment(u.ambientAt), Status: s.status(u.status), Fight: s.fight(u.fight),
		Respawn: u.respawn, Doze: u.sleep.Save(u.beat), Steps: s.steps(u.steps), SeenMoving: u.seen.moving,
	}
	if u.isPlayer() {
		return out
	}
	out.Creature, out.Brain, out.Progress = u.kind.ID(), new(bridge.Brain(u.brain).Save(&s.Archive)), progressOf(u)
	if u.Summoner() != nil {
		out.LeashM = u.leashM
	}
	if u.ownRoute {
		out.OwnRoute, out.Route = true, saveRoute(u.route)
	}
	if g := u.group; g != nil {
		out.Group, s.Groups[g.name] = g.name, savedGroup{saveRoute(g.route), pointOf(g.origin), saveWalk(g.walk), pointOf(g.camp), g.camped}
	}
	if u.marks != nil {
		out.Marks = mapped(*u.marks, s.mark)
	}
	return out
}

func saveWalk(k walk) savedWalk {
	return savedWalk{pointOf(k.goal), moment(k.restUntil), uint32(k.legs), k.underWay}
}

func saveRoute(p *Patrol) *savedRoute {
	if p == nil {
		return nil
	}
	return &savedRoute{mapped(p.Points, pointOf), p.WanderM, p.SpeedMS, p.Pause, p.level}
}

func (s *saver) status(t *status) *savedStatus {
	if t == &noStatus {
		return nil
	}
	out := &savedStatus{
		ThreatFactor: t.threatFactor, StunnedUntil: moment(t.stunnedUntil), Summoner: s.ref(t.summoner),
		StaleScores: t.meter.stale, DiedAt: moment(t.diedAt), Effects: mapped(t.effects, s.effect), Links: s.links(t.links),
	}
	for _, score := range t.meter.scores {
		out.Scores = append(out.Scores, savedScore{s.ref(score.by), score.total, score.blows, moment(score.first), moment(score.last)})
	}
	return out
}

func (s *saver) links(l *links) *savedLinks {
	if l == &noLinks {
		return nil
	}
	out := &savedLinks{
		Tags: l.tags, Killer: s.ref(l.killer), Places: map[string]savedPlace{},
		AppearedAt: optional(l.appearedAt, pointOf), Zones: mapped(l.zones, s.zone), FiredAt: moment(l.firedAt), Stays: l.stays,
		Owner: s.ref(l.owner), SideByHost: l.sideByHost, SideByStep: l.sideByStep,
	}
	for name, p := range l.places {
		out.Places[name] = savedPlace{mapped(p.Points, pointOf), p.Any}
	}
	for _, f := range l.fired {
		out.Fired = append(out.Fired, savedHook{Effect: f.effect, Hook: f.hook})
	}
	if l.despawnAt != 0 {
		out.DespawnAt = new(moment(l.despawnAt))
	}
	return out
}

func (s *saver) fight(f *fight) *savedFight {
	if f == nil {
		return nil
	}
	return &savedFight{
		On: f.on, Home: pointOf(f.home), Clock: f.clock, HadEnemies: f.hadEnemies, Enemy: s.ref(f.target), Shown: s.ref(f.shown),
		TauntUntil: moment(f.tauntUntil), Called: f.called, NextAttack: moment(f.nextAttack),
		savedCast: s.cast(f.cast), Fixated: f.fixated, AttackedAt: new(moment(f.attackedAt)), Table: mapped(f.table, s.entry),
		Hostile: mapped(f.table, func(e threatEntry) bool { return e.hostile }),
		Hindrance: optional(f.hindrance, func(h hindrance) savedHindrance {
			return savedHindrance{mapped(h.blocked, s.sighting), h.thwarted, h.thwartedFor}
		}),
		Call: optional(f.call, func(c call) savedCall { return savedCall{s.ref(c.caller), pointOf(c.home)} }),
		Flight: optional(f.flight, func(w flight) savedFlight {
			return savedFlight{pointOf(w.goal), w.hasGoal, moment(w.replanAt), w.corneredM}
		}),
		Chasing: f.chase.on, StopM: f.chase.stopM, Afar: f.chase.afar,
		GapM: f.retreat.gapM, CheckedAt: moment(f.retreat.checkedAt), StandUntil: moment(f.retreat.standUntil), StuckSince: moment(f.stuckSince),
		SeekPatientAt: moment(f.seekPatientAt),
		Stage:         f.stage, Shielded: f.shielded, AddsCalled: f.addsCalled, Summoned: f.summoned,
		MechanicEnded: f.mechanicEnded, Enraged: f.enraged, PhaseBegan: f.phaseBegan,
	}
}

func (s *saver) entry(e threatEntry) savedEntry {
	return savedEntry{Who: s.ref(e.who), Threat: e.threat, ActedAt: moment(e.actedAt)}
}

// mapped converts each item of a list. An empty list gives nil.
func mapped[From, To any](list []From, convert func(From) To) (out []To) {
	for _, item := range list {
		out = append(out, convert(item))
	}
	return out
}

// optional converts a value that may be missing.
func optional[From, To any](value *From, convert func(From) To) *To {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}
