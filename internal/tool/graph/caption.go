// Package graph draws a program: as an outline, as SVG, and for Graphviz and Mermaid.
package graph

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Caption is what is said of one node. Every part is printable, and on one line.
type Caption struct {
	Kind   string
	Name   string // the author's, or a state's
	Detail string // the condition, the action, or the kind's own settings
	Score  string // "weight 3" or "score need.hunger", under a selector that asks for one
}

// CaptionOf describes a node.
func CaptionOf(n *program.Node) Caption {
	c := Caption{Kind: string(n.Kind), Name: n.Name}
	switch n.Kind {
	case program.Cond, program.Act:
		c.Detail = n.Label()
	case program.RoutineRoot:
		if n.Summary != n.Name {
			c.Detail = n.Summary
		}
	case program.Transition:
		c.Detail = n.Trigger()
		if n.Priority != 0 {
			c.Detail += ", priority " + document.FormatNumber(n.Priority)
		}
	default:
		c.Detail = strings.TrimSpace(strings.TrimPrefix(n.Label(), c.Kind))
	}
	if n.Score != nil {
		c.Score = n.Parent.Traits().ScoreKey + " " + n.Score.String()
	}
	c.Name, c.Detail, c.Score = plain(c.Name), plain(c.Detail), plain(c.Score)
	return c
}

func plain(text string) string { return document.Printable(strings.ReplaceAll(text, "\n", " ")) }

// The roles of a line in a box. They are its class in SVG.
const (
	nameLine   = "name"
	detailLine = "detail"
	noteLine   = "note"
)

type line struct{ role, text string }

// A box holds at most this much of one text. The outline and an SVG's tooltips have all of it.
const (
	lineCells = 42
	maxLines  = 8
)

// linesOf is the text in a node's box.
func linesOf(n *program.Node) []line {
	c := CaptionOf(n)
	lines := wrap(noteLine, c.Score, lineCells)
	switch {
	case n.Kind == program.Cond || n.Kind == program.Act:
		return append(append(lines, wrap(nameLine, c.Name, lineCells)...), wrap(detailLine, c.Detail, lineCells)...)
	case n.Kind == program.State || n.Kind == program.RoutineRoot || n.Kind == program.Part:
		return append(wrap(nameLine, cmp.Or(c.Name, `""`), lineCells), wrap(noteLine, c.Detail, lineCells)...)
	case c.Name == "":
		return append(lines, wrap(detailLine, joined(c.Kind, c.Detail), lineCells)...)
	}
	return append(append(lines, wrap(nameLine, c.Name, lineCells)...), wrap(noteLine, joined(c.Kind, c.Detail), lineCells)...)
}

// joined puts a space between the parts that are not empty.
func joined(parts ...string) string {
	var text string
	for _, part := range parts {
		if part != "" && text != "" {
			text += " "
		}
		text += part
	}
	return text
}

// wrap breaks a text into lines of at most so many terminal cells, at a space where there is one.
func wrap(role, text string, cells int) []line {
	var lines []line
	for text != "" {
		end, space := 0, 0
		for rest, width := text, 0; rest != ""; {
			cluster, after, w, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
			if cluster == " " {
				space = end
			}
			width += w
			if width > cells && end > 0 {
				end = cmp.Or(space, end)
				break
			}
			end, rest = end+len(cluster), after
		}
		if end < len(text) && len(lines) == maxLines-1 {
			return append(lines, line{role, text[:end] + "…"})
		}
		lines = append(lines, line{role, text[:end]})
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// tint is the colours of a box, where no style sheet gives others.
type tint struct{ fill, stroke string }

var tints = map[string]tint{
	"choice":    {"#eeeafc", "#8b79d9"},
	"series":    {"#e6f0fb", "#5b93d1"},
	"decorator": {"#f1f2f4", "#8d95a1"},
	"test":      {"#fdf4dd", "#cf9f2e"},
	"work":      {"#e4f5ea", "#4ba36e"},
	"mode":      {"#e6f0fb", "#5b93d1"},
}

// Family groups the kinds of node that share a colour.
func Family(kind program.Kind) string { return string(kind.Traits().Family) }

// Exits groups a machine's transitions by the state that they leave, in file order. Those from
// "*" are under nil.
func Exits(p *program.Program) map[*program.Node][]*program.Node {
	exits := map[*program.Node][]*program.Node{}
	for _, t := range p.Transitions {
		exits[t.From] = append(exits[t.From], t)
	}
	return exits
}

const anyState = "any state"

// target is the name of the state that a transition enters.
func target(t *program.Node) string { return plain(t.Doc.GetText("to")) }
