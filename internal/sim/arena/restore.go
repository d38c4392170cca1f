package arena

import (
	"cmp"
	"maps"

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
	if !a.arrange(s.Agents) {
		return sim.ErrOtherAgents
	}
	config := a.config
	config.Now = a.stage.Now()
	a.world = combat.NewWorld(config)
	for i, g := range a.agents {
		a.restoreAgent(g, &s.Agents[i])
	}
	r := restorer{arena: a, standIns: combat.NewWorld(combat.Config{}), forgotten: map[string]*combat.Unit{}}
	if err := r.units(s.Units); err != nil {
		return err
	}
	if err := a.party.Restore(a.world, &s.Party, r.unit); err != nil {
		return err
	}
	for _, g := range a.agents {
		if !g.retired() {
			a.registerBrain(g)
		}
	}
	a.restoreScoreAndTimeline(&s)
	return nil
}

// arrange makes the saved adds, and puts them among the players as they appeared. It reports
// whether the others are the scenario's spawns and players.
func (a *arena) arrange(list []savedAgent) bool {
	listed := a.agents
	a.agents = make([]*agent, 0, len(list))
	for i, s := range list {
		switch {
		case len(listed) > 0 && listed[0].id == s.ID && listed[0].kind == s.Kind:
			a.agents, listed = append(a.agents, listed[0]), listed[1:]
		case i < a.spawned:
			return false
		default:
			a.register(&agent{id: s.ID, kind: s.Kind})
		}
	}
	return len(listed) == 0
}

func (a *arena) restoreAgent(g *agent, s *savedAgent) {
	g.walker, g.goal, g.gone, g.temporary, g.walked = s.Walker.Walker(), s.Goal, s.Gone, s.Temporary, s.Walked
	if r := s.Stats; r != nil {
		g.stats = &stats{r.Damage, r.Healing, r.Taken, r.Deaths, r.LastAttacker, r.LastAbility, r.Fighting, r.Pulled}
	}
	if b := s.Body; b != nil {
		g.role, g.finalState = b.Role, &b.Final
		placeholderUnit(a.world, g, b)
	}
}

// placeholderUnit gives a departed agent a unit that is already removed from the world.
func placeholderUnit(world *combat.World, g *agent, b *savedDeparted) *combat.Unit {
	g.unit = world.AddPlayer(combat.Player{At: position(b.At.Point()), MaxHP: b.MaxHP, Data: g})
	g.unit.SetHealth(b.HP)
	world.Remove(g.unit)
	return g.unit
}

func (a *arena) restoreScoreAndTimeline(s *savedArena) {
	c := s.Score
	a.score = score{a.score.hasBoss, a.score.winSignal, false, "", c.Outcome, c.Decided, c.BossHealth, c.Goals, c.Left, c.Began, c.Begun, c.Deaths, c.Kills}
	a.timeline, a.totals = timeline{major: s.Major, minor: s.Minor}, s.Totals
	maps.Copy(a.lastAdd, s.LastAdd)
	for _, line := range s.Entries {
		n := entry{at: line.At, last: line.Last, what: line.What, detail: line.Detail, major: line.Major}
		for _, who := range line.Who {
			n.who = append(n.who, kindCount{who.Kind, who.First, who.Count})
		}
		a.timeline.entries = append(a.timeline.entries, n)
	}
}

// restorer finds what the ids in a save stand for.
type restorer struct {
	*arena
	forgotten map[string]*combat.Unit
	standIns  *combat.World // where the forgotten get their units, or the restored world would count them as spawned
}

// units fills the new world, and gives each agent that is not gone its unit there.
func (r restorer) units(data []byte) error {
	units, err := r.world.Restore(data, combat.Restore{
		Creature: func(id, creatureID string) *combat.Creature {
			if g := r.find(id); g != nil && g.unit != nil {
				return g.unit.Creature() // as the scenario has spawned it, with its params
			}
			return r.loader.add(creatureID) // it has outlived its summoner
		},
		Data: func(id string) any { return cmp.Or(r.find(id), forgottenAdd(id)) },
	})
	if err != nil {
		return err
	}
	// The world has the agents' order.
	for _, g := range r.agents {
		if g.finalState != nil {
			continue
		}
		if len(units) == 0 || agentOf(units[0]) != g || (g.avatar == nil) == (units[0].Creature() == nil) {
			return saved.ErrInconsistent
		}
		g.unit, units = units[0], units[1:]
		if g.avatar == nil {
			g.role = g.unit.Creature().Role()
		}
		if g.unit.Summoner() != nil && !g.unit.Alive() {
			r.leaving = append(r.leaving, g)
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
		r.forgotten[id] = placeholderUnit(r.standIns, forgottenAdd(id), &savedDeparted{})
	}
	return r.forgotten[id]
}
