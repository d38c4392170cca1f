package graph

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

const (
	cardPad   = 10
	cardGap   = 16
	laneWidth = 16
	exitCells = 84
)

// jump is the arrow from a transition to its state. It runs down or up a lane to the left of the cards,
// where it stays in view however wide a state's tree is.
type jump struct {
	from, to *box
	laneX    int
	hue      int // the same for all arrows into one state
}

// placeMachine stacks a card for each state: its name, its action or tree, and its ways out.
// Conditions are long, and as rows of a card they never lie across an arrow or each other.
func (d *drawing) placeMachine(p *program.Program) {
	start := newBox(p.Root, []line{{noteLine, "start"}})
	d.place(start, margin+cardPad, margin)
	rows, heads := []*box{start}, map[*program.Node]*box{}
	exits, states := Exits(p), p.States
	if len(exits[nil]) > 0 {
		states = slices.Concat([]*program.Node{nil}, states)
	}
	for _, state := range states {
		top, head := d.height+cardGap, newBox(nil, []line{{nameLine, anyState}})
		if state != nil {
			head = newBox(state, linesOf(state))
			heads[state] = head
		}
		d.place(head, margin+cardPad, top+cardPad)
		rows = append(rows, head)
		if state != nil && len(state.Children) > 0 {
			d.placeTree(newBox(state.Children[0], linesOf(state.Children[0])), head.x+gapX, d.height+gapY)
		}
		for _, t := range exits[state] {
			row := newBox(t, append(wrap(detailLine, CaptionOf(t).Detail, exitCells), wrap(nameLine, "→ "+target(t), exitCells)...))
			d.place(row, head.x+gapX, d.height+gapY)
			rows = append(rows, row)
		}
		d.height += cardPad
		d.cards = append(d.cards, rect{x: margin, y: top, h: d.height - top})
	}
	into := map[*program.Node][]*box{p.Initial: {start}}
	right := 0
	for _, row := range rows {
		right = max(right, row.right())
	}
	for _, row := range rows[1:] {
		row.w = right - row.x
		if row.node != nil && row.node.To != nil {
			into[row.node.To] = append(into[row.node.To], row)
		}
	}
	d.width += cardPad
	for i := range d.cards {
		d.cards[i].w = d.width - margin
	}
	var buses []bus
	for i, state := range p.States {
		if from := into[state]; len(from) > 0 {
			to := heads[state]
			buses = append(buses, bus{from, to, min(to.y, from[0].y), max(to.y, from[len(from)-1].y), i})
		}
	}
	d.route(buses)
}

// bus is all the arrows into one state, which share a lane from top to bottom.
type bus struct {
	from             []*box
	to               *box
	top, bottom, hue int
}

// route gives each bus the nearest free lane. Short ones choose first, which spares crossings.
func (d *drawing) route(buses []bus) {
	slices.SortStableFunc(buses, func(a, b bus) int { return cmp.Compare(a.bottom-a.top, b.bottom-b.top) })
	var lanes [][]bus
	for _, b := range buses {
		overlaps := func(other bus) bool { return b.top <= other.bottom && other.top <= b.bottom }
		lane := slices.IndexFunc(lanes, func(taken []bus) bool { return !slices.ContainsFunc(taken, overlaps) })
		if lane < 0 {
			lane, lanes = len(lanes), append(lanes, nil)
		}
		lanes[lane] = append(lanes[lane], b)
	}
	room := len(lanes) * laneWidth
	for lane, taken := range lanes {
		for _, b := range taken {
			for _, from := range b.from {
				d.jumps = append(d.jumps, jump{from, b.to, margin + room - (lane+1)*laneWidth, b.hue})
			}
		}
	}
	d.width += room
	for _, b := range d.boxes {
		b.x += room
	}
	for i := range d.cards {
		d.cards[i].x += room
	}
}
