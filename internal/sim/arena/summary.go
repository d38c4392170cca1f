package arena

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
)

// Summary is a run so far.
type Summary struct {
	sim.Summary
	Outcome  string         `json:"outcome"`
	OutcomeS *float64       `json:"outcome_s"`           // when it was reached
	FightS   *float64       `json:"fight_s"`             // the time to kill, for a win
	Deaths   int            `json:"deaths"`              // of players
	Kills    int            `json:"kills"`               // deaths of creatures
	MoreAdds []AddTotal     `json:"more_adds,omitempty"` // those that are gone, and not among Agents
	Agents   []AgentSummary `json:"agents"`

	players int // all who took part
}

// AgentSummary is a creature or a player.
type AgentSummary struct {
	sim.AgentSummary
	HP       float64            `json:"hp"`
	MaxHP    float64            `json:"max_hp"`
	Target   *string            `json:"target"`
	Threat   map[string]float64 `json:"threat"`
	Phase    string             `json:"phase,omitempty"`
	DPS      map[string]float64 `json:"dps,omitempty"`
	Effects  map[string]int     `json:"effects,omitempty"`
	Activity string             `json:"activity,omitempty"`
	Role     string             `json:"role,omitempty"`
	Gone     bool               `json:"gone,omitempty"`
	Friendly bool               `json:"friendly,omitempty"`

	Damage      float64 `json:"damage"`
	Healing     float64 `json:"healing"`
	DamageTaken float64 `json:"damage_taken"`
	Deaths      int     `json:"deaths"`
}

// Summary returns the run so far, as a Summary.
func (a *arena) Summary() any {
	rest, agents := a.SummaryParts()
	s := rest.(Summary)
	s.Agents = sim.Collect[AgentSummary](agents)
	return s
}

// SummaryParts is Summary for one who takes an agent at a time.
func (a *arena) SummaryParts() (rest any, agents iter.Seq[any]) {
	s := Summary{
		Summary: a.stage.Summary(), Outcome: cmp.Or(a.score.outcome, sim.None), Deaths: a.score.deaths, Kills: a.score.kills,
		MoreAdds: slices.Clone(a.totals), players: len(a.players),
	}
	if s.Outcome != sim.None {
		s.OutcomeS = new(sim.InSeconds(a.score.decided))
	}
	if s.Outcome == sim.Win {
		s.FightS = new(sim.InSeconds(a.score.decided - a.score.began))
	}
	return s, func(yield func(any) bool) {
		for _, g := range a.agents {
			if !yield(g.summary()) {
				return
			}
		}
	}
}

func (g *agent) summary() AgentSummary {
	u, r := g.unit, g.readStats()
	s := AgentSummary{
		AgentSummary: sim.AgentSummary{ID: g.id, Kind: g.kind, At: sim.Rounded(point(u.Position())), Alive: g.alive()},
		Threat:       byID(u.Threat()), Phase: u.Phase(), DPS: byID(u.DPS()), Effects: maps.Collect(u.Effects()), Role: g.roleName(), Gone: g.gone,
		Damage: r.damage, Healing: r.healing, DamageTaken: r.taken, Deaths: r.deaths,
	}
	s.HP, s.MaxHP = u.Health()
	s.Friendly = g.avatar == nil && g.finalState == nil && u.Friendly()
	if g.finalState != nil {
		s.Phase, s.DPS = g.finalState.Phase, g.finalState.DPS
	}
	if g.avatar != nil {
		s.At = sim.Rounded(g.avatar.At) // it has moved since the world last heard
	}
	target, activity := u.Target(), u.Activity()
	if g.bot != nil {
		target, activity = g.bot.Target, g.bot.Activity
	}
	if s.Alive {
		s.Activity = activity
		if target != nil {
			s.Target = &agentOf(target).id
		}
	}
	return s
}

func byID(values iter.Seq2[*combat.Unit, float64]) map[string]float64 {
	all := map[string]float64{}
	for u, value := range values {
		all[agentOf(u).id] = value
	}
	return all
}
