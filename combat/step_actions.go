package combat

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// stepArgs are the arguments of one step that name something, looked up.
type stepArgs struct {
	target, to *selector
	place      *place
	ability    *ability
	effect     *Effect
	creature   *Creature
}

func (c *compiler) stepArgs() map[string]*stepArgs {
	byNode := map[string]*stepArgs{}
	for _, n := range c.tree().Nodes {
		call := n.Action
		if call == nil || !call.Hideable {
			continue
		}
		id := func(argument string) string { return program.ValueOf(call.Doc(argument)).Text }
		args := &stepArgs{
			target: c.selector(cmp.Or(call.Doc("target"), call.Doc("for"))), to: c.selector(call.Doc("to")), place: c.place(call.Doc("place")),
			ability: c.kind.byID[id("ability")], effect: c.kind.effects[id("effect")],
		}
		if name := id("creature"); name != "" {
			args.creature = c.add(name, c.record.Summons[name])
		}
		byNode[n.Key] = args
	}
	return byNode
}

// step is one call of one of the actions of steps.
type step struct {
	*Unit
	*stepArgs
	call instinct.Call
}

// asAction makes a step an action. Once its creature is gone or its run has been ended, only a finally goes on.
func asAction(tick func(step) instinct.Status) func(*Unit, instinct.Call) instinct.Status {
	return func(u *Unit, c instinct.Call) instinct.Status {
		args := u.kind.stepArgs[c.Node().Key()]
		if r := u.currentRun(); args == nil || r != nil && !r.finishing && (r.ending || r.dropped) {
			return instinct.Failure
		}
		return tick(step{u, args, c})
	}
}

// picks returns whom the step is for, given the word that holds if it names no target.
func (s step) picks(byDefault string) []*Unit {
	return s.seek().pick(cmp.Or(s.target, commonSelectors[byDefault]))
}

// change has the world changed: at once in a reaction, and after the turn in a tree.
func (s step) change(do func()) instinct.Status {
	if s.world.clock.Deciding() {
		s.After(func(u *Unit) {
			if u.Alive() {
				do()
			}
		})
	} else {
		do()
		s.world.tellEvents()
	}
	return instinct.Success
}

// serve is change for each one picked. With nobody, the step fails.
func (s step) serve(picked []*Unit, do func(*Unit)) instinct.Status {
	if len(picked) == 0 {
		return instinct.Failure
	}
	return s.change(func() {
		for _, other := range picked {
			do(other)
		}
	})
}

// living leaves out those whom only a dead subject or a selector from fallen can bring in.
func living(units []*Unit) []*Unit {
	return slices.DeleteFunc(units, func(u *Unit) bool { return !u.Alive() })
}

func sayStep(s step) instinct.Status {
	e := Event{Kind: DialogueEvent, Unit: s.Unit, Text: s.call.Text("text")}
	if strings.Contains(e.Text, "{subject}") {
		e.Other = s.scope().subject
	}
	return s.change(func() {
		if e.Text != "" {
			s.world.emit(e)
		}
	})
}

func applyStep(s step) instinct.Status {
	stacks := wholeNumber(s.call.Number("stacks"))
	return s.serve(living(s.picks("self")), func(other *Unit) { s.world.applyEffect(s.Unit, other, s.effect, stacks) })
}

// wholeNumber rounds a count that may come from an expression.
func wholeNumber(x float64) int { return int(math.Round(min(bounded(x), 1e6))) }

func removeStep(s step) instinct.Status {
	id, tag := s.call.Text("effect"), s.call.Text("tag")
	return s.serve(s.picks("self"), func(other *Unit) {
		s.world.dispel(other, func(e *effect) bool { return e.Name == id || tag != "" && e.hasTag(tag) })
	})
}

func summonStep(s step) instinct.Status {
	count, lastsS, stays := wholeNumber(s.call.Number("count")), s.call.Number("lasts_s"), s.call.Bool("stays")
	places, subjects := []Position{s.at}, []*Unit{s.Unit}
	if s.place != nil {
		places = s.locateForBody(s.place)
	} else if s.target != nil {
		places, subjects = nil, s.picks("")
		for _, other := range subjects {
			places = append(places, other.at)
		}
	}
	if len(places) == 0 || s.isGone() {
		return instinct.Failure
	}
	return s.change(func() {
		noteSummons(s.Unit)
		for i, at := range places {
			for j := range min(count, roomForAdds(s.Unit)) {
				want := s.placeForAdd(at, j, count)
				links := summonOne(s.Unit, s.creature, want, subjects[i%len(subjects)]).mutableLinks()
				links.stays = stays
				if lastsS > 0 {
					links.despawnAt = s.world.in(lastsS)
				}
			}
		}
	})
}

// placeForAdd finds a place for the i-th of some adds. One that the step names holds even behind a wall.
func (s step) placeForAdd(at Position, i, count int) Position {
	if s.place == nil && s.target == nil {
		return placeNear(s.Unit, at.plus(ringOffset(i, count)), true)
	}
	for _, why := range [...]Purpose{Summon, Arrival} {
		if to, ok := s.world.host.Place(s.Unit, why, at); ok {
			return to
		}
	}
	return s.at
}

func despawnStep(s step) instinct.Status {
	return s.serve(slices.DeleteFunc(s.picks("self"), (*Unit).isPlayer), despawn)
}

func teleportStep(s step) instinct.Status {
	var places []Position
	if s.place != nil {
		places = s.locateForBody(s.place)
	} else {
		for _, other := range s.seek().pick(s.to) {
			places = append(places, other.at)
		}
	}
	if len(places) == 0 {
		return instinct.Failure
	}
	served := 0
	return s.serve(living(s.picks("self")), func(other *Unit) {
		from := other.at
		if to, ok := s.world.host.Place(other, Arrival, places[served%len(places)]); ok {
			other.Teleport(to)
			s.world.noteMoved(s.Unit, other, from)
		}
		served++
	})
}

func engageStep(s step) instinct.Status {
	holdS := s.call.Number("for_s")
	picked := slices.DeleteFunc(s.picks("subject"), func(other *Unit) bool { return !s.canFight(other) })
	return s.serve(picked, func(other *Unit) {
		if s.addThreat(other, 0) != nil && holdS > 0 && other == picked[0] {
			s.setTarget(other)
			s.fight.tauntUntil, s.fight.fixated = s.world.in(holdS), true
		}
	})
}

func threatStep(s step) instinct.Status {
	factor, add := bounded(s.call.Number("factor")), signed(s.call.Number("add"))
	return s.serve(s.picks("current"), func(other *Unit) {
		if e := s.addEnemy(other); e != nil {
			e.threat = bounded(e.threat*factor + add)
		}
	})
}

func signalStep(s step) instinct.Status {
	name := s.call.Text("name")
	var hearers []*Unit
	if s.target != nil {
		hearers = s.picks("")
		if len(hearers) == 0 {
			return instinct.Failure
		}
	} else {
		if s.group != nil {
			hearers = withoutUnit(slices.Clone(s.group.members), s.Unit)
		}
		hearers = append(hearers, s.status.adds...)
	}
	return s.change(func() {
		s.world.emit(Event{Kind: SignalEvent, Unit: s.Unit, Name: name})
		for _, other := range hearers {
			other.hear(happening{event: onSignal, name: name, subject: s.Unit})
		}
	})
}

func enterPhaseStep(s step) instinct.Status {
	if !s.orderPhase(s.call.Text("name")) {
		return instinct.Failure
	}
	return instinct.Success
}

func setHealthStep(s step) instinct.Status {
	percent := s.call.Number("percent")
	return s.serve(living(s.picks("self")), func(other *Unit) {
		hp := other.maxHP * percent / 100
		if other.kind.isDummy() {
			hp = max(hp, 1)
		}
		other.SetHealth(hp)
	})
}

// allFallen is whom revive is for by default.
var allFallen = &selector{name: "fallen", from: fromFallen, count: int(creature.All)}

func reviveStep(s step) instinct.Status {
	percent := min(s.call.Number("percent"), 100)
	picked := slices.DeleteFunc(s.seek().pick(cmp.Or(s.target, allFallen)), func(other *Unit) bool { return !other.isDead() || other.isPlayer() })
	if !(percent > 0) {
		return instinct.Failure
	}
	enemies := slices.Clone(s.enemies())
	inFight := slices.ContainsFunc(enemies, func(e threatEntry) bool { return e.who.inPlay() })
	return s.serve(picked, func(other *Unit) {
		revive(other, percent, inFight)
		for _, e := range enemies {
			other.assist(e.who)
		}
	})
}

// The node for plays its steps once for each one picked. The engine calls these three.

func enterFor(u *Unit, c instinct.Call) bool {
	m, isNew := u.markOf(c)
	if args := u.kind.stepArgs[c.Node().Key()]; args != nil && (isNew || c.Started()) {
		picked := u.seek().pick(args.target)
		m, _ = u.markOf(c)
		m.task = task{units: picked}
	}
	if m.task.next >= len(m.task.units) {
		return false
	}
	s := u.ensureSteps()
	s.outerSubjects = append(s.outerSubjects, s.scope.subject)
	s.scope.subject = m.task.units[m.task.next]
	return true
}

func leaveFor(u *Unit, _ instinct.Call) {
	s := u.steps
	last := len(s.outerSubjects) - 1
	s.scope.subject, s.outerSubjects = s.outerSubjects[last], s.outerSubjects[:last]
}

func nextFor(u *Unit, c instinct.Call) bool {
	m, _ := u.markOf(c)
	m.task.next++
	return m.task.next < len(m.task.units)
}
