package arena

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim/bots"
)

// The outcomes of a run, for the players.
const (
	Win  = "win"
	Loss = "loss"
	None = "none"
)

// record is what one agent has done and suffered.
type record struct {
	damage, healing, taken float64
	deaths                 int
	lastBlow               string // who last hurt it, and with what
	lastAbility            string

	fighting bool
	pulled   time.Duration // when its latest fight began
}

// past returns the agent's record for reading.
func (g *agent) past() record {
	if g.record == nil {
		return record{}
	}
	return *g.record
}

// tally returns the agent's record for writing. Most of a great crowd never need one.
func (g *agent) tally() *record {
	if g.record == nil {
		g.record = &record{}
	}
	return g.record
}

// score decides the outcome. The first to be reached stands.
type score struct {
	outcome       string // "" while it is open
	decided       time.Duration
	standing      string // of the boss at a loss, in words
	goals, left   int
	began         time.Duration // of the fight that counts for the time to kill
	begun         bool
	deaths, kills int
}

// setGoals marks whom the players must kill: the bosses or, with none, all that can die.
func (s *score) setGoals(agents []*agent) {
	rank := bots.Common
	if slices.ContainsFunc(agents, func(g *agent) bool { return g.rank == bots.Boss }) {
		rank = bots.Boss
	}
	for _, g := range agents {
		if g.goal = g.avatar == nil && g.rank == rank; g.goal {
			s.goals++
		}
	}
	s.left = s.goals
}

// settle looks for an outcome at the end of a tick, so that a kill with the last breath is a win.
func (a *arena) settle() {
	s, players := &a.score, a.players
	switch {
	case s.outcome != "" || len(players) == 0:
		return
	case s.goals > 0 && s.left == 0:
		s.outcome = Win
	case s.deaths > 0 && !slices.ContainsFunc(players, (*agent).alive):
		s.outcome, s.standing = Loss, standing(a.agents)
	default:
		return
	}
	s.decided = a.stage.Now()
	a.course.add(note{at: s.decided, what: s.outcome, major: true})
}

// count adds an event to the agent's record, the score and the course.
func (a *arena) count(g *agent, e combat.Event) {
	switch e.Kind {
	case combat.DamageEvent:
		target := agentOf(e.Other)
		if g.forgotten() { // its effect has outlasted it
			a.totalOf(g.kind).Damage += e.Amount
		}
		g.tally().damage += e.Amount
		hurt := target.tally()
		hurt.taken, hurt.lastBlow, hurt.lastAbility = hurt.taken+e.Amount, g.id, e.Name
		a.engage(target, g)
	case combat.HealEvent:
		g.tally().healing += e.Amount
	case combat.TargetEvent:
		if e.Other != nil {
			a.engage(g, agentOf(e.Other))
		}
	case combat.DeathEvent:
		a.countDeath(g)
	case combat.EvadeEvent, combat.ResetEvent:
		if g.past().fighting {
			g.record.fighting = false
			a.note(g, string(e.Kind), "")
		}
	case combat.SpawnEvent:
		if summoner := g.unit.Summoner(); summoner != nil {
			g.tally().fighting, g.tally().pulled = true, a.stage.Now() // nobody pulls an add
			a.note(g, "adds", "from "+agentOf(summoner).id)
		} else {
			a.note(g, "respawn", "")
		}
	case combat.PhaseEvent:
		a.note(g, "phase", "enters "+e.Name+" at "+percent(g.unit.Health()))
	case combat.EnrageEvent:
		a.note(g, "enrage", "at "+percent(g.unit.Health()))
	}
}

// engage notes the start of a creature's fight.
func (a *arena) engage(g, enemy *agent) {
	if g.avatar != nil || g.past().fighting {
		return
	}
	r := g.tally()
	r.fighting, r.pulled = true, a.stage.Now()
	if !a.score.begun {
		a.score.begun, a.score.began = true, r.pulled
	}
	a.note(g, "pull", "by "+enemy.id)
}

func (a *arena) countDeath(g *agent) {
	r := g.tally()
	r.deaths++
	r.fighting = false
	if g.avatar != nil {
		a.score.deaths++
		a.note(g, "death", "by "+r.lastBlow+" ("+cmp.Or(r.lastAbility, "script")+")")
		return
	}
	a.score.kills++
	detail := ""
	if g.rank == bots.Boss {
		detail = "after " + clock(a.stage.Now()-r.pulled)
	}
	a.note(g, "kill", detail)
	if g.goal {
		g.goal = false
		a.score.left--
		if g.rank == bots.Boss {
			a.score.began = r.pulled
		}
	}
}
