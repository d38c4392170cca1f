package arena

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Figures makes it a sim.View, with Resources, Surroundings and Details.
func (a *arena) Figures() iter.Seq[wire.Figure] {
	return func(yield func(wire.Figure) bool) {
		for _, g := range a.agents {
			if !g.retired() && !yield(g.figure()) {
				return
			}
		}
	}
}

func (g *agent) figure() wire.Figure {
	u := g.unit
	f := wire.Figure{ID: g.id, Kind: g.kind, Role: "creature", X: u.Position().X, Y: u.Position().Y}
	switch {
	case g.avatar != nil:
		f = g.avatar.Figure()
		if g.bot != nil {
			f.Role, f.Kind = "bot", g.bot.Role()
		}
	case g.role == combat.RoleBoss:
		f.Role = "boss"
	}
	f.Side = wire.PlayersSide
	if g.avatar == nil && !u.Friendly() {
		f.Side = factionOf(u)
	}
	hp, most := u.Health()
	f.HPPercent = 100 * hp / most
	set := func(flag wire.Flags, so bool) {
		if so {
			f.Flags |= flag
		}
	}
	set(wire.Dead, !u.Alive())
	set(wire.Hidden, g.gone)
	set(wire.Alarmed, u.InCombat())
	set(wire.Evading, u.Evading())
	set(wire.Shielded, u.Invulnerable())
	for _, c := range controlsOf(u) {
		set(c.flag, c.holds)
	}
	return f
}

// factionOf is that of a creature's file or, for a pet, of its owner's.
func factionOf(u *combat.Unit) string {
	for u.Owner() != nil && u.Owner() != u.Summoner() && u.Owner().Creature() != nil {
		u = u.Owner()
	}
	return u.Creature().Faction()
}

// control is something that may hold a unit, as the map and the panel show it.
type control struct {
	word  string
	flag  wire.Flags
	holds bool
}

func controlsOf(u *combat.Unit) [5]control {
	c := u.Controls()
	return [...]control{
		{"stunned", wire.Stunned, c.Stunned}, {"rooted", wire.Rooted, c.Rooted}, {"silenced", wire.Silenced, c.Silenced},
		{"feared", wire.Feared, c.Feared}, {"untargetable", wire.Untargetable, u.Untargetable()},
	}
}

// Verdict makes it a sim.Judged.
func (a *arena) Verdict() (text string, decided bool) { return a.verdict(), a.score.outcome != "" }

func (a *arena) Resources() []wire.Resource { return nil }

// until is the time from the latest tick to t.
func (a *arena) until(t time.Duration) time.Duration { return max(t-a.stage.Now()+a.stage.Step, 0) }

func (a *arena) Details(id string) *wire.Details {
	g := a.find(id)
	if g == nil || g.retired() {
		return nil
	}
	u, s := g.unit, &wire.Details{ID: id}
	target, walker := u.Target(), &g.walker
	if g.bot != nil {
		target, walker = g.bot.Target, &g.bot.Walker
	}
	if target != nil && g.alive() {
		s.Target = agentOf(target).id
	}
	switch d := walker.Detour; {
	case !g.alive():
	case g.avatar != nil && g.bot == nil:
		s.Path = g.avatar.Path()
	case g.walked:
		s.Path = sim.PathOf(walker, g.At(), spatial.Point{X: float64(g.moveGoal[0]), Y: float64(g.moveGoal[1])})
	case d != nil && len(d.Turns) > 0 && g.bot != nil && d.From == g.avatar.At:
		s.Path = sim.PathOf(walker, d.From, d.Goal)
	}
	if c := u.Creature(); c != nil && g.alive() {
		stats, at := c.Stats(), sim.Spot(g.At())
		s.Rings = []wire.Ring{
			{Name: "attack", At: at, Radius: wire.Rounded(stats.AttackRangeM * u.Modifiers().AttackRange)},
			{Name: "aggro", At: at, Radius: stats.AggroRangeM},
			{Name: "leash", At: sim.Spot(point(u.Home())), Radius: cmp.Or(u.Summoner(), u).Creature().Stats().LeashRangeM},
		}
	}
	panels := []wire.Panel{a.statusPanel(u), scoresPanel("Threat", u.Threat(), target), cooldownsPanel(u), scoresPanel("Damage per second", u.DPS(), nil)}
	s.Panels = slices.DeleteFunc(panels, func(p wire.Panel) bool { return len(p.Rows) == 0 })
	return s
}

func (a *arena) statusPanel(u *combat.Unit) wire.Panel {
	hp, most := u.Health()
	p := wire.Panel{Title: "Status", Rows: []wire.Row{wire.Bar("hit points", wire.Number(hp)+" of "+wire.Number(most), hp, most)}}
	add := func(so bool, label, value string) {
		if so {
			p.Rows = append(p.Rows, wire.Row{Label: label, Value: value, Marked: label == "phase"})
		}
	}
	if kind := u.Creature(); kind != nil {
		add(true, "role", kind.Role().String())
		add(u.Friendly(), "side", wire.PlayersSide)
	}
	add(u.Phase() != "", "phase", u.Phase())
	for c := range u.Casts() {
		add(true, "casting", c.Name+", "+wire.Number(sim.InSeconds(a.until(c.Ends)))+" s")
	}
	add(u.Enraged(), "enraged", "yes")
	add(u.Invulnerable(), "invulnerable", "yes")
	for _, c := range controlsOf(u) {
		add(c.holds, c.word, "yes")
	}
	add(u.Evading(), "evading", "yes")
	for id, stacks := range u.Effects() {
		add(true, id, "×"+strconv.Itoa(stacks))
	}
	return p
}

// scoresPanel lists units by a number, the highest first.
func scoresPanel(title string, scores iter.Seq2[*combat.Unit, float64], marked *combat.Unit) wire.Panel {
	top := 0.0
	for _, value := range scores {
		top = max(top, value)
	}
	p := wire.Panel{Title: title}
	for u, value := range scores {
		row := wire.Bar(agentOf(u).id, wire.Number(value), value, top)
		row.Marked = u == marked
		p.Rows = append(p.Rows, row)
	}
	slices.SortStableFunc(p.Rows, func(a, b wire.Row) int { return cmp.Compare(*b.Share, *a.Share) })
	return p
}

func cooldownsPanel(u *combat.Unit) wire.Panel {
	p := wire.Panel{Title: "Cooldowns"}
	for id, left := range u.Cooldowns() {
		row := wire.Row{Label: id, Value: "ready"}
		if left > 0 {
			row.Value = wire.Number(sim.InSeconds(left)) + " s"
		}
		p.Rows = append(p.Rows, row)
	}
	return p
}
