package arena

import (
	"slices"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim/ground"
)

// Save returns the world's part of a snapshot.
func (a *arena) Save() []byte {
	c := &a.score
	s := savedArena{
		Units: a.world.Save(idOf, slices.Collect(a.world.Units())...), Party: a.party.Save(idOf),
		Agents: make([]savedAgent, len(a.agents)), LastAdd: a.lastAdd, Totals: a.totals, Major: a.timeline.major, Minor: a.timeline.minor,
		Score: savedScore{c.outcome, c.decided, c.bossHealth, c.goals, c.left, c.began, c.begun, c.deaths, c.kills},
	}
	for i, g := range a.agents {
		s.Agents[i] = g.save()
	}
	for _, n := range a.timeline.entries {
		line := savedEntry{At: n.at, Last: n.last, What: n.what, Detail: n.detail, Major: n.major}
		for _, who := range n.who {
			line.Who = append(line.Who, savedKindCount{who.kind, who.first, who.count})
		}
		s.Entries = append(s.Entries, line)
	}
	return arenaFormat.Seal(&s)
}

func idOf(u *combat.Unit) string {
	if u == nil {
		return ""
	}
	return agentOf(u).id
}

func (g *agent) save() savedAgent {
	s := savedAgent{ID: g.id, Kind: g.kind, Walker: g.walker.Save(), Goal: g.goal, Gone: g.gone, Temporary: g.temporary, Walked: g.walked}
	if r := g.stats; r != nil {
		s.Stats = &savedStats{r.damage, r.healing, r.taken, r.deaths, r.lastAttacker, r.lastAbility, r.fighting, r.pulled}
	}
	if g.finalState != nil {
		hp, maxHP := g.unit.Health()
		s.Body = &savedDeparted{ground.SavePoint(g.At()), hp, maxHP, g.role, *g.finalState}
	}
	return s
}
