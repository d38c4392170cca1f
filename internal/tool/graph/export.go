package graph

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/instinct/instinct/internal/lang/program"
)

// network is a program as boxes and arrows, for tools that do their own layout.
type network struct {
	vertices []vertex
	arrows   []arrow
}

type vertex struct {
	id    string
	kind  program.Kind
	lines []line
}

type arrow struct {
	id, from, to string // only a transition has an id
	lines        []line
	dashed       bool // from a state to its tree
}

func idOf(n *program.Node) string { return fmt.Sprintf("n%d", n.Index) }

func networkOf(p *program.Program) network {
	var net network
	for _, n := range p.Nodes {
		switch {
		case n.Kind == program.Machine:
			net.vertices = append(net.vertices, vertex{idOf(n), n.Kind, []line{{noteLine, "start"}}})
			net.arrows = append(net.arrows, arrow{from: idOf(n), to: idOf(p.Initial)})
		case n.Kind == program.Transition:
			from := "any"
			if !n.Wildcard {
				from = idOf(n.From)
			}
			net.arrows = append(net.arrows, arrow{id: idOf(n), from: from, to: idOf(n.To), lines: wrap(detailLine, CaptionOf(n).Detail, lineCells)})
		case n.Kind == program.State && n.Children[0].Kind == program.Act:
			net.vertices = append(net.vertices, vertex{idOf(n), n.Kind, append(linesOf(n), linesOf(n.Children[0])...)})
		case n.Kind == program.Act && n.Parent != nil && n.Parent.Kind == program.State: // written in its state
		case n.IsPartsList(): // its part stands for it
		default:
			net.vertices = append(net.vertices, vertex{idOf(n), n.Kind, linesOf(n)})
			for _, child := range n.Shown() {
				net.arrows = append(net.arrows, arrow{from: idOf(n), to: idOf(child), dashed: n.Kind == program.State})
			}
		}
	}
	if len(Exits(p)[nil]) > 0 {
		net.vertices = append(net.vertices, vertex{"any", program.Machine, []line{{noteLine, anyState}}})
	}
	return net
}

func quoted(lines []line, escape func(string) string, lineBreak string) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = escape(l.text)
	}
	return `"` + strings.Join(texts, lineBreak) + `"`
}

// Graphviz reads entities, and escapes such as \N, even in a quoted label.
var escapeDOT = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace

// DOT writes a sound program in the language of Graphviz.
func DOT(p *program.Program) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "digraph \"%s\" {\n  rankdir=LR; nodesep=0.15;\n", escapeDOT(plain(p.Source.ID)))
	if p.Root.Kind != program.Machine {
		out.WriteString("  ordering=out;\n")
	}
	out.WriteString("  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11, height=0.3];\n")
	out.WriteString("  edge [color=\"#8d95a1\", arrowsize=0.7, fontname=Helvetica, fontsize=10];\n")
	net := networkOf(p)
	for _, v := range net.vertices {
		colour := tints[Family(v.kind)]
		fmt.Fprintf(&out, "  %s [id=%[1]s, class=%s, label=%s, fillcolor=%q, color=%q];\n", v.id, v.kind, quoted(v.lines, escapeDOT, `\n`), colour.fill, colour.stroke)
	}
	for _, a := range net.arrows {
		fmt.Fprintf(&out, "  %s -> %s", a.from, a.to)
		if a.dashed {
			out.WriteString(" [style=dashed]")
		} else if a.id != "" {
			fmt.Fprintf(&out, " [id=%s, class=transition, label=%s]", a.id, quoted(a.lines, escapeDOT, `\n`))
		}
		out.WriteString(";\n")
	}
	out.WriteString("}\n")
	return out.Bytes()
}

// escapeMermaid writes all but the plainest characters as entity codes, since a quoted label may
// still hold HTML, Markdown, mathematics, icons and directives.
func escapeMermaid(text string) string {
	var out strings.Builder
	runes := []rune(text)
	inWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		if inWord(i) || strings.ContainsRune(" .,()='/", r) || r == '_' && inWord(i-1) && inWord(i+1) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	// Mermaid takes any line that holds "direction LR" for that statement.
	return strings.ReplaceAll(out.String(), "direction ", "direction#32;")
}

// Mermaid writes a sound program as a Mermaid flowchart.
func Mermaid(p *program.Program) []byte {
	var out bytes.Buffer
	out.WriteString("flowchart LR\n")
	net := networkOf(p)
	for _, v := range net.vertices {
		fmt.Fprintf(&out, "  %s(%s):::%s\n", v.id, quoted(v.lines, escapeMermaid, "<br>"), Family(v.kind))
	}
	for _, a := range net.arrows {
		link := "-->"
		if a.dashed {
			link = "-.->"
		} else if a.id != "" {
			link += "|" + quoted(a.lines, escapeMermaid, "<br>") + "|"
		}
		fmt.Fprintf(&out, "  %s %s %s\n", a.from, link, a.to)
	}
	for _, family := range slices.Sorted(maps.Keys(tints)) {
		fmt.Fprintf(&out, "  classDef %s fill:%s,stroke:%s,color:%s\n", family, tints[family].fill, tints[family].stroke, inkColour)
	}
	return out.Bytes()
}
