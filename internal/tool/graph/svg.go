package graph

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/instinct/instinct/internal/lang/program"
)

// MaxSVGNodes is the most nodes that SVG draws. A larger picture is too tall to read.
const MaxSVGNodes = 5000

const (
	inkColour  = "#1d2430"
	noteColour = "#566070"
	lineColour = "#9aa3b0"
	fonts      = "ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
)

// hues tell apart the arrows into different states. They show on both light and dark.
var hues = []string{"#4f8fd6", "#d9822b", "#3fa372", "#b569c9", "#d45d6b", "#2fa4b0"}

// SVG draws a program. It is safe for concurrent use, and gives the same bytes each time.
//
// The node with Index N is <g id="nN" class="node KIND FAMILY">, holding a <title>, a <rect> and
// a <text> for each line, of class name, detail or note. No such group lies in another, and a list
// of steps that its part stands for has none. The line
// that leads to a tree's node, or from a transition, is in <g id="eN" class="edge">. Colours are
// presentation attributes, which any rule of CSS overrides.
func SVG(p *program.Program) ([]byte, error) {
	if len(p.Nodes) > MaxSVGNodes {
		return nil, fmt.Errorf("%s has %d nodes, and a diagram holds at most %d", plain(p.Source.ID), len(p.Nodes), MaxSVGNodes)
	}
	d := layOut(p)
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" class="graph" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="%s" font-size="%d" aria-label="%s">`+"\n",
		d.width, d.height, fonts, fontSize, escapeXML(plain(p.Source.ID)))
	for _, card := range d.cards {
		fmt.Fprintf(&out, `<rect class="card" %s rx="10" fill="#8d95a1" fill-opacity="0.08" stroke="%s" stroke-opacity="0.5"/>`+"\n", card.attributes(), lineColour)
	}
	for _, b := range d.branches {
		writeBranchLine(&out, b)
	}
	for _, j := range d.jumps {
		writeJump(&out, j)
	}
	for _, b := range d.boxes {
		writeBox(&out, b)
	}
	out.WriteString("</svg>\n")
	return out.Bytes(), nil
}

func escapeXML(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder does not fail
	return out.String()
}

func (r rect) attributes() string {
	return fmt.Sprintf(`x="%d" y="%d" width="%d" height="%d"`, r.x, r.y, r.w, r.h)
}

func writeBranchLine(out *bytes.Buffer, b branch) {
	path := fmt.Sprintf("M%d %d", b.parent.right(), b.parent.y+anchorY)
	if b.child.y > b.parent.y {
		path = fmt.Sprintf("M%d %dV%dq0 %d %[4]d %[4]d", b.parent.right()+gapX/2, b.parent.y+anchorY, b.child.y+anchorY-radius, radius)
	}
	fmt.Fprintf(out, `<g id="e%d" class="edge"><path d="%sH%d" fill="none" stroke="%s" stroke-width="1.25"/></g>`+"\n", b.child.node.Index, path, b.child.x, lineColour)
}

func writeJump(out *bytes.Buffer, j jump) {
	const head = 8 // the arrowhead's length
	fromY, toY, turn := j.from.y+anchorY, j.to.y+anchorY, radius
	if toY < fromY {
		turn = -radius
	}
	path := fmt.Sprintf("M%d %dH%dq-%d 0 -%[4]d %dV%dq0 %[5]d %[4]d %[5]dH%[7]d", j.from.x, fromY, j.laneX+radius, radius, turn, toY-turn, j.to.x-head)
	fmt.Fprintf(out, `<g id="e%d" class="edge jump"><path d="%s" fill="none" stroke="%s" stroke-width="1.5"/><polygon points="%d,%d %d,%d %[6]d,%[8]d" fill="%[3]s"/></g>`+"\n",
		j.from.node.Index, path, hues[j.hue%len(hues)], j.to.x-1, toY, j.to.x-1-head, toY-head/2, toY+head/2)
}

func writeBox(out *bytes.Buffer, b *box) {
	family, corner := Family(program.Machine), radius
	if b.node == nil {
		fmt.Fprintf(out, `<g class="node any %s">`, family)
	} else {
		family = Family(b.node.Kind)
		fmt.Fprintf(out, `<g id="%s" class="node %s %s"><title>%s</title>`, idOf(b.node), b.node.Kind, family, escapeXML(textRow(b.node)))
		if b.node.Kind == program.Cond || b.node.Kind == program.Machine {
			corner = anchorY // a test differs from an action in shape too
		}
	}
	fmt.Fprintf(out, `<rect %s rx="%d" fill="%s" stroke="%s"/>`, b.attributes(), corner, tints[family].fill, tints[family].stroke)
	for i, l := range b.lines {
		colour, weight := inkColour, ""
		switch l.role {
		case nameLine:
			weight = ` font-weight="600"`
		case noteLine:
			colour = noteColour
		}
		fmt.Fprintf(out, `<text class="%s" x="%d" y="%d" fill="%s"%s>%s</text>`, l.role, b.x+padX, b.y+padY+i*lineHeight+fontSize-1, colour, weight, escapeXML(l.text))
	}
	out.WriteString("</g>\n")
}
