package graph

import (
	"math"

	"github.com/rivo/uniseg"

	"github.com/instinct/instinct/internal/lang/program"
)

// Lengths are in pixels. The font is monospaced, so a text's width is known without it.
const (
	fontSize   = 12
	cellWidth  = 7.25
	lineHeight = 15
	padX, padY = 10, 6 // inside a box
	gapX, gapY = 26, 6 // between boxes
	margin     = 12
	radius     = 6
	// anchorY is how far below its top a line meets a box.
	anchorY = padY + lineHeight/2
)

type rect struct{ x, y, w, h int }

func (r rect) right() int  { return r.x + r.w }
func (r rect) bottom() int { return r.y + r.h }

// box is a place with text. Its node is nil for the heading of the transitions from "*".
type box struct {
	rect
	node  *program.Node
	lines []line
}

func newBox(n *program.Node, lines []line) *box {
	cells := 0
	for _, l := range lines {
		cells = max(cells, uniseg.StringWidth(l.text))
	}
	return &box{rect{w: int(math.Ceil(float64(cells)*cellWidth)) + 2*padX, h: len(lines)*lineHeight + 2*padY}, n, lines}
}

// branch joins a node to one of its children.
type branch struct{ parent, child *box }

// drawing is a program laid out.
type drawing struct {
	width, height int
	cards         []rect // behind the states
	boxes         []*box
	branches      []branch
	jumps         []jump
}

func (d *drawing) place(b *box, x, y int) {
	b.x, b.y = x, y
	d.boxes = append(d.boxes, b)
	d.width, d.height = max(d.width, b.right()), max(d.height, b.bottom())
}

// placeTree grows a tree to the right of its root. A parent is level with its first child, so that
// the order from top to bottom is that of a tick. It returns the bottom edge.
func (d *drawing) placeTree(root *box, x, y int) int {
	d.place(root, x, y)
	var children []*box
	width := 0 // shared by the children that have their own, so that those line up
	for _, n := range root.node.Shown() {
		child := newBox(n, linesOf(n))
		children = append(children, child)
		if len(n.Children) > 0 {
			width = max(width, child.w)
		}
	}
	bottom := root.bottom()
	for _, child := range children {
		gap := gapY
		if len(child.node.Children) > 0 {
			child.w, gap = width, 2*gapY
		}
		d.branches = append(d.branches, branch{root, child})
		end := d.placeTree(child, root.right()+gapX, y)
		bottom, y = max(bottom, end), end+gap
	}
	return bottom
}

func layOut(p *program.Program) *drawing {
	d := &drawing{}
	if p.Root.Kind == program.Machine {
		d.placeMachine(p)
	} else {
		d.placeTree(newBox(p.Root, linesOf(p.Root)), margin, margin)
	}
	for _, routine := range p.Routines {
		d.placeTree(newBox(routine, linesOf(routine)), margin, d.height+2*margin)
	}
	d.width, d.height = d.width+margin, d.height+margin
	return d
}
