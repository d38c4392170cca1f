package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
)

// The readable summary shows this many groups, and this many ids for each.
const (
	mostGroupsShown = 10
	mostIDsShown    = 3
)

// TroubleSummary is the creatures of one kind that have had the same trouble.
type TroubleSummary struct {
	Kind       string      `json:"kind"`
	Agents     []string    `json:"agents"`
	Problem    string      `json:"problem"`
	Activities []string    `json:"activities"`
	Nodes      []NodePlace `json:"nodes"`
	FirstS     float64     `json:"first_s"`
	ForS       float64     `json:"for_s"` // in all, for the one that had it longest
}

// troubles groups the agents' troubles, the longest first.
func (s *Stage) troubles() (dithering, stuck, starving []TroubleSummary) {
	var groups []TroubleSummary
	byKind := map[string][]int{}
	for a := range s.troubled() {
		id, kind := a.id, a.kind
		for _, t := range a.troubles {
			i := slices.IndexFunc(byKind[kind], func(i int) bool { return t.like(Trouble{Problem: groups[i].Problem, Nodes: groups[i].Nodes}) })
			if i < 0 {
				i, byKind[kind] = len(byKind[kind]), append(byKind[kind], len(groups))
				groups = append(groups, TroubleSummary{Kind: kind, Problem: t.Problem, Activities: t.Activities, Nodes: t.Nodes, FirstS: InSeconds(t.First)})
			}
			g := &groups[byKind[kind][i]]
			g.Agents, g.FirstS, g.ForS = append(g.Agents, id), min(g.FirstS, InSeconds(t.First)), max(g.ForS, InSeconds(t.For))
		}
	}
	slices.SortStableFunc(groups, func(a, b TroubleSummary) int { return cmp.Compare(b.ForS, a.ForS) })
	dithering, stuck, starving = []TroubleSummary{}, []TroubleSummary{}, []TroubleSummary{}
	for _, g := range groups {
		switch g.Problem {
		case Dithers:
			dithering = append(dithering, g)
		case Starving:
			starving = append(starving, g)
		default:
			stuck = append(stuck, g)
		}
	}
	return dithering, stuck, starving
}

// DescribeTroubles ends a readable summary with the creatures that have dithered, been stuck or starved, if any.
func (s *Stage) DescribeTroubles(text *strings.Builder) {
	dithering, stuck, starving := s.troubles()
	describeTroubles(text, "Dithering", dithering)
	describeTroubles(text, "Stuck", stuck)
	describeTroubles(text, "Starving", starving)
}

func describeTroubles(text *strings.Builder, title string, groups []TroubleSummary) {
	if len(groups) > 0 {
		text.WriteString("\n" + title + "\n")
	}
	for _, g := range groups[:min(len(groups), mostGroupsShown)] {
		text.WriteString("  " + document.Printable(g.headline()) + "\n")
		for _, n := range g.Nodes {
			text.WriteString("    " + document.Printable(fmt.Sprintf("%s:%d: %s: %s", n.File, n.Line, n.Key, n.Label)) + "\n")
		}
	}
	if more := len(groups) - mostGroupsShown; more > 0 {
		fmt.Fprintf(text, "  and %d more; --json has them all\n", more)
	}
}

func (g TroubleSummary) headline() string {
	who := strings.Join(g.Agents[:min(len(g.Agents), mostIDsShown)], ", ")
	if more := len(g.Agents) - mostIDsShown; more > 0 {
		who += fmt.Sprintf(" and %d more", more)
	}
	if who != g.Kind {
		who += " (" + g.Kind + ")"
	}
	what := "every tick fails"
	switch {
	case g.Problem == Dithers && len(g.Activities) == 1:
		what = g.Activities[0] + " runs to and fro"
	case g.Problem == Dithers:
		what = "between " + strings.Join(g.Activities, " and ")
	case g.Problem == Starving:
		what = "kept from food"
	case g.Problem == NoProgress:
		what = g.Activities[0] + " gets nowhere"
	case len(g.Activities) > 0:
		what = g.Activities[0] + " fails at every try"
	}
	length := "for"
	if len(g.Agents) > 1 {
		length = "for up to"
	}
	return fmt.Sprintf("%s: %s, %s %v in all, first at %v", who, what, length, Seconds(g.ForS).Round(time.Second), Seconds(g.FirstS).Round(time.Second))
}
