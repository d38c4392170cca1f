package meadow

import (
	"iter"
	"maps"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/wildlife"
)

// Summary is a run so far.
type Summary struct {
	sim.Summary
	Start    string                    `json:"start"`
	Location Location                  `json:"location"`
	Species  map[string]SpeciesSummary `json:"species"`
	Agents   []AgentSummary            `json:"agents"`
}

// SpeciesSummary is how the animals of one species spent their time.
type SpeciesSummary struct {
	Name    string         `json:"name"`
	Count   int            `json:"count"`
	Budget  Budget         `json:"time_budget"`
	ByHour  map[int]Budget `json:"time_budget_by_hour"`  // of the local day, from 0
	ByMonth map[int]Budget `json:"time_budget_by_month"` // from 1
	Calls   map[string]int `json:"calls"`
	Hunts   int            `json:"hunts"`
	Catches int            `json:"catches"`

	canHunt bool
}

// AgentSummary is an animal or a player.
type AgentSummary struct {
	sim.AgentSummary
	Activity string `json:"activity,omitempty"`
	State    string `json:"state,omitempty"`
	Needs    *Needs `json:"needs,omitempty"`
}

// Needs is an animal's needs, each from 0 to 1.
type Needs struct {
	Hunger float64 `json:"hunger"`
	Thirst float64 `json:"thirst"`
	Energy float64 `json:"energy"`
	Fear   float64 `json:"fear"`
	Social float64 `json:"social"`
	Warmth float64 `json:"warmth"`
	Nest   float64 `json:"nest"`
}

// Summary returns the run so far, as a Summary.
func (m *meadow) Summary() any {
	rest, agents := m.SummaryParts()
	s := rest.(Summary)
	s.Agents = sim.Collect[AgentSummary](agents)
	return s
}

// SummaryParts is Summary for one who takes an agent at a time.
func (m *meadow) SummaryParts() (rest any, agents iter.Seq[any]) {
	m.accrueAll()
	s := Summary{
		Summary: m.stage.Summary(), Start: m.start.Format(time.RFC3339), Location: m.location,
		Species: map[string]SpeciesSummary{},
	}
	for _, p := range m.populations {
		s.Species[p.record.Slug] = SpeciesSummary{
			Name: p.record.Name(), Count: p.count, Calls: maps.Clone(p.calls), Hunts: p.hunts, Catches: p.catches, canHunt: p.canHunt,
			Budget: p.overall(), ByHour: budgets(0, 23, p.inHour), ByMonth: budgets(1, 12, p.inMonth),
		}
	}
	return s, m.agentSummaries
}

func (m *meadow) agentSummaries(yield func(any) bool) {
	for _, a := range m.agents {
		if !yield(a.summary()) {
			return
		}
	}
	for _, avatar := range m.stage.Players {
		if !yield(AgentSummary{AgentSummary: avatar.Summary()}) {
			return
		}
	}
}

// budgets returns those from first to last in which any time was spent.
func budgets(first, last int, in func(int) Budget) map[int]Budget {
	all := map[int]Budget{}
	for i := first; i <= last; i++ {
		if budget := in(i); budget != nil {
			all[i] = budget
		}
	}
	return all
}

func (a *agent) summary() AgentSummary {
	shared := sim.AgentSummary{ID: a.id(), Kind: a.population().record.Slug, At: sim.Rounded(a.At()), Alive: a.alive()}
	if !a.alive() {
		return AgentSummary{AgentSummary: shared}
	}
	need := a.animal.Need
	return AgentSummary{
		AgentSummary: shared,
		Activity:     a.animal.Activity(),
		State:        a.animal.State(),
		Needs: &Needs{
			need(wildlife.Hunger), need(wildlife.Thirst), need(wildlife.Energy), need(wildlife.Fear),
			need(wildlife.Social), need(wildlife.Warmth), need(wildlife.Nest),
		},
	}
}
