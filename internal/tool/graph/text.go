package graph

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// Text draws a program as an outline for a terminal.
func Text(p *program.Program) []byte {
	var out bytes.Buffer
	fmt.Fprintln(&out, plain(p.Source.ID))
	if p.Root.Kind == program.Machine {
		writeMachine(&out, p)
	} else {
		writeBranch(&out, "", p.Root)
	}
	for _, routine := range p.Routines {
		writeBranch(&out, "", routine)
	}
	return out.Bytes()
}

func writeMachine(out *bytes.Buffer, p *program.Program) {
	exits := Exits(p)
	for _, state := range p.States {
		row := textRow(state)
		if state == p.Initial {
			row += " (initial)"
		}
		fmt.Fprintln(out, row)
		writeChildren(out, "", slices.Concat(state.Children, exits[state]))
	}
	if len(exits[nil]) > 0 {
		fmt.Fprintln(out, anyState)
		writeChildren(out, "", exits[nil])
	}
}

func writeBranch(out *bytes.Buffer, indent string, n *program.Node) {
	fmt.Fprintln(out, textRow(n))
	writeChildren(out, indent, n.Shown())
}

func writeChildren(out *bytes.Buffer, indent string, children []*program.Node) {
	for i, child := range children {
		twig, trunk := "├─ ", "│  "
		if i == len(children)-1 {
			twig, trunk = "└─ ", "   "
		}
		out.WriteString(indent + twig)
		writeBranch(out, indent+trunk, child)
	}
}

func textRow(n *program.Node) string {
	c := CaptionOf(n)
	if n.Kind == program.Part {
		return c.Name
	}
	if c.Score != "" {
		c.Score = "[" + c.Score + "]"
	}
	if c.Name != "" {
		c.Name = `"` + c.Name + `"`
	}
	if n.Kind == program.Transition {
		return joined("->", `"`+target(n)+`"`, c.Detail)
	}
	return joined(c.Score, c.Kind, c.Name, c.Detail)
}
