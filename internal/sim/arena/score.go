package arena

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
)

// stats is what one agent has done and suffered.
type stats struct {
	damage, healing, taken float64
	deaths                 int
	lastAttacker           string // who last hurt it, and with what
	lastAbility            string

	fighting bool
	pulled   time.Duration // when its latest fight began
}

// readStats returns the agent's stats for reading.
func (g *agent) readStats() stats {
	if g.stats == nil {
		return stats{}
	}
	return *g.stats
}

// mutableStats returns the agent's stats for writing. They are allocated on first use, as most of a large crowd never fights.
func (g *agent) mutableStats() *stats {
	if g.stats == nil {
		g.stats = &stats{}
	}
	return g.stats
}

// score decides the outcome. The first to be reached stands.
type score struct {
	hasBoss       bool // among the hostile spawns
	winSignal     string
	signalled     bool
	lostProtected string // the id of one who had to live
	outcome       string // "" while it is open
	decided       time.Duration
	bossHealth    string // or else the cause of a loss, in words
	goals, left   int
	began         time.Duration // of the fight that counts for the time to kill
	begun         bool
	deaths, kills int
}

// setGoals marks whom the players must kill: the bosses or, with none, all that can die.
func (s *score) setGoals(agents []*agent) {
	s.hasBoss = slices.ContainsFunc(agents, func(g *agent) bool { return g.role == combat.RoleBoss && !g.unit.Friendly() })
	for _, g := range agents {
		s.markGoal(g)
	}
}

// markGoal also takes one who has been revived or has turned hostile.
func (s *score) markGoal(g *agent) {
	isPrey := g.alive() && !g.unit.Friendly() && !g.protected && g.unit.Summoner() == nil && g.role != combat.RoleDummy
	if !g.goal && isPrey && (g.role == combat.RoleBoss || !s.hasBoss) {
		g.goal, s.goals, s.left = true, s.goals+1, s.left+1
	}
}

// dropGoal takes one who has despawned. It need not be killed, but does not count toward a win either.
func (s *score) dropGoal(g *agent) {
	if g.goal {
		g.goal, s.goals, s.left = false, s.goals-1, s.left-1
	}
}

// decideOutcome looks for an outcome at the end of a tick, so that it is a win if the last goal and the last player die together.
func (a *arena) decideOutcome() {
	s, players := &a.score, a.players
	switch {
	case s.outcome != "":
		return
	case s.lostProtected != "":
		s.outcome, s.bossHealth = sim.Loss, ", with "+s.lostProtected+" dead"
	case s.signalled, s.winSignal == "" && len(players) > 0 && s.goals > 0 && s.left == 0:
		s.outcome = sim.Win
	case s.deaths > 0 && !slices.ContainsFunc(players, (*agent).alive):
		s.outcome, s.bossHealth = sim.Loss, bossHealth(a.agents)
	default:
		return
	}
	s.decided = a.stage.Now()
	a.timeline.add(entry{at: s.decided, what: s.outcome, major: true})
}

// count adds an event to the agent's stats, the score and the timeline.
func (a *arena) count(g *agent, e combat.Event) {
	switch e.Kind {
	case combat.DamageEvent:
		target := agentOf(e.Other)
		if g.forgotten() { // its effect has outlasted it
			a.totalOf(g.kind).Damage += e.Amount
		}
		g.mutableStats().damage += e.Amount
		hurt := target.mutableStats()
		hurt.taken, hurt.lastAttacker, hurt.lastAbility = hurt.taken+e.Amount, g.id, e.Name
		if !hurt.fighting && target.staged != nil {
			target.staged.Achieved() // to be pulled by a blow, however often, is no dithering
		}
		a.engage(target, g)
	case combat.HealEvent:
		g.mutableStats().healing += e.Amount
	case combat.TargetEvent:
		if e.Other != nil {
			a.engage(g, agentOf(e.Other))
		}
	case combat.DeathEvent:
		a.countDeath(g)
	case combat.EvadeEvent, combat.ResetEvent:
		if g.readStats().fighting {
			g.stats.fighting = false
			a.addToTimeline(g, string(e.Kind), "")
		}
	case combat.SpawnEvent:
		if e.Text == "revive" {
			a.score.markGoal(g)
		}
		if summoner := e.Other; summoner != nil {
			g.mutableStats().fighting, g.mutableStats().pulled = true, a.stage.Now() // nobody pulls an add
			a.addToTimeline(g, "adds", "from "+agentOf(summoner).id)
		} else {
			a.addToTimeline(g, e.Text, "")
		}
	case combat.SignalEvent:
		a.score.signalled = a.score.signalled || e.Name == a.score.winSignal && e.Name != ""
	case combat.SideEvent:
		a.countChangeOfSides(g)
	case combat.PhaseEvent:
		a.addToTimeline(g, "phase", "enters "+e.Name+" at "+percent(g.unit.Health()))
	case combat.EnrageEvent:
		a.addToTimeline(g, "enrage", "at "+percent(g.unit.Health()))
	default: // the rest are only logged
	}
}

// engage notes the start of a creature's fight.
func (a *arena) engage(g, enemy *agent) {
	if g.avatar != nil || g.readStats().fighting {
		return
	}
	r := g.mutableStats()
	r.fighting, r.pulled = true, a.stage.Now()
	if !a.score.begun {
		a.score.begun, a.score.began = true, r.pulled
	}
	a.addToTimeline(g, "pull", "by "+enemy.id)
}

func (a *arena) countDeath(g *agent) {
	r := g.mutableStats()
	r.deaths++
	r.fighting = false
	if g.avatar != nil {
		a.score.deaths++
		a.addToTimeline(g, "death", "by "+r.lastAttacker+" ("+cmp.Or(r.lastAbility, "script")+")")
		return
	}
	if g.protected {
		a.score.lostProtected = g.id
	}
	if g.unit.Friendly() {
		a.addToTimeline(g, "death", "by "+r.lastAttacker+" ("+cmp.Or(r.lastAbility, "script")+")")
		return
	}
	a.score.kills++
	detail := ""
	if g.role == combat.RoleBoss {
		detail = "after " + clock(a.stage.Now()-r.pulled)
	}
	a.addToTimeline(g, "kill", detail)
	a.score.reachGoal(g)
}

func (s *score) reachGoal(g *agent) {
	if g.goal {
		g.goal = false
		s.left--
		if g.role == combat.RoleBoss {
			s.began = g.readStats().pulled
		}
	}
}

// countChangeOfSides takes one who comes over to the players as beaten.
func (a *arena) countChangeOfSides(g *agent) {
	if g.unit.Friendly() {
		a.score.reachGoal(g)
		a.addToTimeline(g, "side", "turns friendly")
	} else {
		a.score.markGoal(g)
		a.addToTimeline(g, "side", "turns hostile")
	}
}
