package arena

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/sim"
)

// maxAddsKept is how many adds stay in the summary after they are gone: the first to appear. Later
// ones then count only in their kind's total, so that a long run does not grow.
const maxAddsKept = 1000

// finalState is what the summary reports about a departed agent, besides its place and hit points.
type finalState struct {
	Role  string             `cbor:"1,keyasint,omitempty"`
	Phase string             `cbor:"2,keyasint,omitempty"`
	DPS   map[string]float64 `cbor:"3,keyasint,omitempty"`
}

// AddTotal is the adds of one kind that are gone and no longer among the agents. It is part of a save.
type AddTotal struct {
	Kind        string  `json:"kind" cbor:"1,keyasint"`
	Count       int     `json:"count" cbor:"2,keyasint"`
	Damage      float64 `json:"damage" cbor:"3,keyasint"`
	Healing     float64 `json:"healing" cbor:"4,keyasint"`
	DamageTaken float64 `json:"damage_taken" cbor:"5,keyasint"`
	Deaths      int     `json:"deaths" cbor:"6,keyasint"`
}

// retireLeavers ends a tick. Of the agents that left during it, it keeps only what the summary needs.
func (a *arena) retireLeavers() {
	if len(a.leaving) == 0 {
		return
	}
	var lingering []*agent // dead adds whose last steps, zones or effects are not over
	for _, g := range a.leaving {
		if g.finalState != nil {
			continue // it died and was dismissed at once
		}
		if !g.unit.Removed() {
			if !g.unit.Alive() {
				lingering = append(lingering, g)
			}
			continue
		}
		g.finalState = &finalState{g.roleName(), g.unit.Phase(), byID(g.unit.DPS())}
		a.party.Forget(g.unit)
		if g.temporary {
			r, total := g.readStats(), a.totalOf(g.kind)
			total.Count, total.Deaths = total.Count+1, total.Deaths+r.deaths
			total.Damage, total.Healing, total.DamageTaken = total.Damage+r.damage, total.Healing+r.healing, total.DamageTaken+r.taken
			delete(a.byID, g.id)
		}
	}
	someRetired := len(lingering) < len(a.leaving)
	a.leaving = lingering
	if !someRetired {
		return
	}
	a.agents = slices.DeleteFunc(a.agents, (*agent).forgotten)
	a.stage.Retire(func(body sim.Body) bool { return body.(*agent).retired() })
}

// retired reports whether it is an add that is gone.
func (g *agent) retired() bool { return g.finalState != nil && g.avatar == nil }

// forgotten reports whether it counts only in its kind's total.
func (g *agent) forgotten() bool { return g.finalState != nil && g.temporary }

func (a *arena) totalOf(kind string) *AddTotal {
	i := slices.IndexFunc(a.totals, func(t AddTotal) bool { return t.Kind == kind })
	if i < 0 {
		i, a.totals = len(a.totals), append(a.totals, AddTotal{Kind: kind})
	}
	return &a.totals[i]
}

// forgottenAdd stands in for one that a save only names, as the cause of an effect, say.
func forgottenAdd(id string) *agent {
	return &agent{id: id, kind: id[:max(0, strings.LastIndexByte(id, '-'))], temporary: true, finalState: &finalState{}}
}
