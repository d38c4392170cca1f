package coverage

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Report is the coverage of each program, in the order of their files.
type Report []Program

// Program is the coverage of what is written in one program. Its subtrees have their own, and so
// do the routines of one file together, under that file's name.
type Program struct {
	ID    string `json:"program"`
	File  string `json:"file"`
	Total int    `json:"total"` // nodes and transitions
	Ran   int    `json:"ran"`
	Never []Gap  `json:"never_ran"` // the topmost only
}

// Gap is a node that never ran though its parent did, or a transition that never fired.
type Gap struct {
	Key   string `json:"key"`
	Kind  string `json:"kind"`
	Label string `json:"label"`
	Line  int    `json:"line"`
	Nodes int    `json:"nodes"` // itself, and those under it
}

// place is where something was written. It is the same for every tuning and every use as a subtree.
type place struct {
	file         string
	line, column int
	kind         program.Kind
}

func placeOf(pos document.Pos, kind program.Kind) place {
	return place{pos.FileName(), int(pos.Line), int(pos.Column), kind}
}

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.file, q.file), cmp.Compare(p.line, q.line), cmp.Compare(p.column, q.column), cmp.Compare(p.kind, q.kind))
}

// written is a node with all its copies.
type written struct {
	place
	node     *program.Node // the first copy
	children []*written    // in the same program
	ran      bool
}

// merge returns the root of each program as written.
func (t *Tally) merge() []*written {
	// Workers come upon a season's tuning in any order, which must not show in the labels.
	slices.SortStableFunc(t.programs, func(a, b *program.Program) int { return cmp.Compare(tuning(a), tuning(b)) })
	var roots []*written
	all := map[place]*written{}
	for _, p := range t.programs {
		for _, n := range p.Nodes {
			at := placeOf(n.Pos, n.Kind)
			if all[at] == nil {
				all[at] = &written{place: at, node: n}
				if n.Parent == nil || n.Parent.Source != n.Source {
					roots = append(roots, all[at])
				} else {
					parent := all[placeOf(n.Parent.Pos, n.Parent.Kind)]
					parent.children = append(parent.children, all[at])
				}
			}
			all[at].ran = all[at].ran || t.ran[p][n.Index].Load()
		}
	}
	slices.SortFunc(roots, func(a, b *written) int { return a.compare(b.place) })
	return roots
}

func tuning(p *program.Program) string {
	text := p.Source.ID
	for _, setting := range p.Params {
		text += " " + setting.Value.String()
	}
	return text
}

// Report sums up what has run so far. No brain may be ticking.
func (t *Tally) Report() Report {
	report := Report{}
	routinesIn := map[string]int{} // the place in the report of each file's
	for _, root := range t.merge() {
		i, id := len(report), root.node.Source.ID
		if root.kind == program.RoutineRoot {
			if _, listed := routinesIn[root.file]; !listed {
				routinesIn[root.file] = i
			}
			i, id = routinesIn[root.file], filepath.Base(root.file)
		}
		if i == len(report) {
			report = append(report, Program{ID: id, File: root.file, Never: []Gap{}})
		}
		report[i].add(root)
	}
	for _, p := range report {
		slices.SortStableFunc(p.Never, func(a, b Gap) int { return cmp.Compare(a.Line, b.Line) })
	}
	return report
}

func (p *Program) add(w *written) {
	if !w.ran {
		gap := Gap{Key: w.node.Key, Kind: string(w.kind), Label: w.node.Label(), Line: w.line, Nodes: w.size()}
		p.Never, p.Total = append(p.Never, gap), p.Total+gap.Nodes
		return
	}
	p.Total, p.Ran = p.Total+1, p.Ran+1
	for _, child := range w.children {
		p.add(child)
	}
}

func (w *written) size() int {
	size := 1
	for _, child := range w.children {
		size += child.size()
	}
	return size
}

// String gives the report for a terminal.
func (r Report) String() string {
	var text strings.Builder
	ran, total := 0, 0
	for _, p := range r {
		ran, total = ran+p.Ran, total+p.Total
		fmt.Fprintf(&text, "  %s: %d of %d\n", document.Printable(p.ID), p.Ran, p.Total)
		for _, gap := range p.Never {
			fmt.Fprintf(&text, "    %s\n", document.Printable(fmt.Sprintf("%s:%d: %s", p.File, gap.Line, gap)))
		}
	}
	return fmt.Sprintf("Coverage: %d of %d nodes and transitions ran\n%s", ran, total, text.String())
}

// String says what never ran.
func (g Gap) String() string {
	switch {
	case g.Kind == string(program.Transition):
		return "never fired: " + g.Label
	case g.Nodes > 1:
		return fmt.Sprintf("never ran: %s (%s, %d nodes)", g.Key, g.Kind, g.Nodes)
	}
	return fmt.Sprintf("never ran: %s (%s)", g.Key, g.Label)
}
