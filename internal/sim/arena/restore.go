package arena

import (
	"maps"
	"slices"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/store/saved"
)

// Restore replaces the world that the scenario has built with a saved one.
func (a *arena) Restore(data []byte) error {
	var s savedArena
	if err := arenaFormat.Open(data, &s); err != nil {
		return err
	}
	cast := len(a.agents)
	if len(s.Agents) < cast || !slices.EqualFunc(a.agents, s.Agents[:cast], func(g *agent, s savedAgent) bool { return g.id == s.ID && g.kind == s.Kind }) {
		return sim.ErrOtherCast
	}
	for _, add := range s.Agents[cast:] {
		a.enrol(&agent{id: add.ID, kind: add.Kind})
	}
	config := a.config
	config.Now = a.stage.Now()
	a.world = combat.NewWorld(config)
	for i, g := range a.agents {
		a.restoreAgent(g, &s.Agents[i])
	}
	r := restorer{arena: a, forgotten: map[string]*combat.Unit{}}
	if err := r.units(s.Units); err != nil {
		return err
	}
	if err := a.party.Restore(a.world, &s.Party, r.unit); err != nil {
		return err
	}
	for _, g := range a.agents {
		if !g.retired() {
			a.enrolBrain(g)
		}
	}
	a.restoreStory(&s)
	return nil
}

func (a *arena) restoreAgent(g *agent, s *savedAgent) {
	g.walker, g.goal, g.gone, g.passing = s.Walker.Walker(), s.Goal, s.Gone, s.Passing
	if r := s.Record; r != nil {
		g.record = &record{r.Damage, r.Healing, r.Taken, r.Deaths, r.LastBlow, r.LastAbility, r.Fighting, r.Pulled}
	}
	if b := s.Body; b != nil {
		g.rank, g.remains = b.Rank, &b.Remains
		a.standIn(g, b)
	}
}

// standIn gives someone who is gone a unit that is gone too.
func (a *arena) standIn(g *agent, b *savedBody) *combat.Unit {
	g.unit = a.world.AddPlayer(combat.Player{At: position(b.At.Point()), MaxHP: b.MaxHP, Data: g})
	g.unit.SetHealth(b.HP)
	a.world.Remove(g.unit)
	return g.unit
}

func (a *arena) restoreStory(s *savedArena) {
	c := s.Score
	a.score = score{c.Outcome, c.Decided, c.Standing, c.Goals, c.Left, c.Began, c.Begun, c.Deaths, c.Kills}
	a.course, a.totals = course{major: s.Major, minor: s.Minor}, s.Totals
	maps.Copy(a.lastAdd, s.LastAdd)
	for _, line := range s.Notes {
		n := note{at: line.At, last: line.Last, what: line.What, detail: line.Detail, major: line.Major}
		for _, who := range line.Who {
			n.who = append(n.who, crowd{who.Kind, who.First, who.Count})
		}
		a.course.notes = append(a.course.notes, n)
	}
}

// restorer finds what the ids in a save stand for.
type restorer struct {
	*arena
	forgotten map[string]*combat.Unit
}

// units fills the new world, and gives each agent that is not gone its unit there.
func (r restorer) units(data []byte) error {
	units, err := r.world.Restore(data, combat.Restore{
		Creature: func(id, _ string) *combat.Creature {
			if g := r.find(id); g != nil && g.unit != nil {
				return g.unit.Creature() // as the scenario has spawned it, with its params
			}
			return nil
		},
		Other: r.unit,
		Data:  func(id string) any { return r.find(id) },
	})
	if err != nil {
		return err
	}
	// The world has the agents' order.
	for _, g := range r.agents {
		if g.remains != nil {
			continue
		}
		if len(units) == 0 || agentOf(units[0]) != g || (g.avatar == nil) == (units[0].Creature() == nil) {
			return saved.ErrInconsistent
		}
		if g.unit, units = units[0], units[1:]; g.avatar == nil {
			g.rank = r.party.Rank(g.unit)
		}
	}
	if len(units) > 0 {
		return saved.ErrInconsistent
	}
	return nil
}

func (r restorer) unit(id string) *combat.Unit {
	if id == "" {
		return nil
	}
	if g := r.find(id); g != nil {
		return g.unit
	}
	if r.forgotten[id] == nil {
		r.forgotten[id] = r.standIn(forgottenAdd(id), &savedBody{})
	}
	return r.forgotten[id]
}
