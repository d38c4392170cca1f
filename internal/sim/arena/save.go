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
		Agents: make([]savedAgent, len(a.agents)), LastAdd: a.lastAdd, Totals: a.totals, Major: a.course.major, Minor: a.course.minor,
		Score: savedScore{c.outcome, c.decided, c.standing, c.goals, c.left, c.began, c.begun, c.deaths, c.kills},
	}
	for i, g := range a.agents {
		s.Agents[i] = g.save()
	}
	for _, n := range a.course.notes {
		line := savedNote{At: n.at, Last: n.last, What: n.what, Detail: n.detail, Major: n.major}
		for _, who := range n.who {
			line.Who = append(line.Who, savedCrowd{who.kind, who.first, who.count})
		}
		s.Notes = append(s.Notes, line)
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
	s := savedAgent{ID: g.id, Kind: g.kind, Walker: g.walker.Save(), Goal: g.goal, Gone: g.gone, Passing: g.passing}
	if r := g.record; r != nil {
		s.Record = &savedRecord{r.damage, r.healing, r.taken, r.deaths, r.lastBlow, r.lastAbility, r.fighting, r.pulled}
	}
	if g.remains != nil {
		hp, maxHP := g.unit.Health()
		s.Body = &savedBody{ground.SavePoint(g.At()), hp, maxHP, g.rank, *g.remains}
	}
	return s
}
