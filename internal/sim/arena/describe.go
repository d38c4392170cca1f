package arena

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// maxRows is how many rows the table has, for players and for creatures each.
const maxRows = 25

// Describe writes the outcome, the timeline of the fight, and a table by actor.
func (a *arena) Describe(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s and %s for %s, seed %d\n", document.Count(len(a.players), "player"),
		document.Count(a.creatures(), "creature"), clock(a.stage.Now()), a.stage.Summary().Seed)
	if len(a.players) > 0 || a.score.outcome != "" {
		fmt.Fprintln(&text, document.Printable(a.verdict()))
	}
	if len(a.timeline.entries) == 0 {
		text.WriteString("\nThere was no fight.\n")
	} else {
		text.WriteString("\n")
	}
	for _, n := range a.timeline.entries {
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%8s  %-7s  %s", clock(n.at), n.what, document.Printable(n.text())), " "))
	}
	if more := max(0, a.timeline.major-maxTimelineLines) + max(0, a.timeline.minor-maxTimelineLines); more > 0 {
		text.WriteString("Later lines are left out; --events has them all.\n")
	}
	a.table(&text)
	a.stage.DescribeTroubles(&text)
	_, err := io.WriteString(w, text.String())
	return err
}

func (a *arena) verdict() string {
	s := &a.score
	dead := fmt.Sprintf("%d of %s died", s.deaths, document.Count(len(a.players), "player"))
	if s.outcome == sim.Win && s.winSignal != "" {
		return fmt.Sprintf("Win at %s, by the signal %s; %s.", clock(s.decided), s.winSignal, dead)
	}
	switch s.outcome {
	case sim.Win:
		return fmt.Sprintf("Win at %s, with a time to kill of %s; %s.", clock(s.decided), clock(s.decided-s.began), dead)
	case sim.Loss:
		return fmt.Sprintf("Loss at %s%s; %s.", clock(s.decided), s.bossHealth, dead)
	}
	return fmt.Sprintf("No outcome%s; %s.", bossHealth(a.agents), dead)
}

// bossHealth says how far the players have come with a boss that they are fighting.
func bossHealth(agents []*agent) string {
	for _, g := range agents {
		if g.role == combat.RoleBoss && g.readStats().fighting {
			return ", with " + g.id + " at " + percent(g.unit.Health())
		}
	}
	return ""
}

// row is one agent, or several alike.
type row struct {
	kindCount
	stats
	role      string
	hp, maxHP float64
}

func (r *row) add(count int, more stats) {
	r.count, r.deaths = r.count+count, r.deaths+more.deaths
	r.damage, r.healing, r.taken = r.damage+more.damage, r.healing+more.healing, r.taken+more.taken
}

// creatures counts all that there have been.
func (a *arena) creatures() int {
	count := len(a.agents) - len(a.players)
	for _, t := range a.totals {
		count += t.Count
	}
	return count
}

func (a *arena) table(w io.Writer) {
	creatures := slices.DeleteFunc(slices.Clone(a.agents), func(g *agent) bool { return g.avatar != nil })
	players := rows(a.players, func(g *agent) string { return cmp.Or(g.roleName(), g.kind) }, maxRows)
	kinds := rows(creatures, func(g *agent) string { return g.kind }, 6)
	for _, t := range a.totals {
		i := slices.IndexFunc(kinds, func(r *row) bool { return r.kind == t.Kind })
		if i < 0 {
			i, kinds = len(kinds), append(kinds, &row{kindCount: kindCount{kind: t.Kind, first: t.Kind}, role: "add", maxHP: 1})
		}
		kinds[i].add(t.Count, stats{damage: t.Damage, healing: t.Healing, taken: t.DamageTaken, deaths: t.Deaths})
	}
	slices.SortStableFunc(kinds, func(x, y *row) int { return cmp.Compare(y.damage+y.taken, x.damage+x.taken) })

	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(t, "\nactor\trole\t%9s %9s %9s %7s %5s\n", "damage", "healing", "taken", "deaths", "hp")
	for _, list := range [][]*row{players, kinds} {
		for _, r := range list[:min(len(list), maxRows)] {
			fmt.Fprintf(t, "%s\t%s\t%9.0f %9.0f %9.0f %7d %5s\n", document.Printable(r.String()), r.role, r.damage, r.healing, r.taken, r.deaths, percent(r.hp, r.maxHP))
		}
		if len(list) > maxRows {
			fmt.Fprintf(t, "and %d more\t\t(see --json)\n", len(list)-maxRows)
		}
	}
	_ = t.Flush() // into memory
}

// rows gives each of a few agents its own row, and more than that one for each kind.
func rows(agents []*agent, kindOf func(*agent) string, few int) []*row {
	var list []*row
	byKey := map[string]*row{}
	for _, g := range agents {
		key := g.id
		if len(agents) > few {
			key = kindOf(g)
		}
		if byKey[key] == nil {
			byKey[key] = &row{kindCount: kindCount{kind: kindOf(g), first: g.id}, role: g.roleName()}
			list = append(list, byKey[key])
		}
		r := byKey[key]
		r.add(1, g.readStats())
		hp, maxHP := g.unit.Health()
		r.maxHP += maxHP
		if g.alive() {
			r.hp += hp
		}
	}
	return list
}

// roleName is a bot's role, or what sets a creature apart.
func (g *agent) roleName() string {
	switch {
	case g.finalState != nil:
		return g.finalState.Role
	case g.bot != nil:
		return g.bot.Role()
	case g.role == combat.RoleBoss:
		return "boss"
	case g.role == combat.RoleDummy:
		return "dummy"
	case g.unit.Summoner() != nil:
		return "add"
	}
	return ""
}
