package studio

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/ui/wire"
)

// badges is where the findings belong in one program, which is costly enough to keep.
type badges struct {
	scene   int
	program *program.Program
	list    []wire.Badge
}

func (s *Studio) badgesOf(p *program.Program) []wire.Badge {
	if s.badges.scene != s.scene || s.badges.program != p {
		s.badges = badges{scene: s.scene, program: p}
		for i, f := range s.findings[:min(len(s.findings), mostFindings)] {
			for _, n := range nodesAt(p, f.Pos) {
				s.badges.list = append(s.badges.list, wire.Badge{Node: n.Index, Finding: i})
			}
		}
	}
	return s.badges.list
}

// nodesAt returns the innermost nodes that hold a place, one for each use of a subtree. The
// program may be from an older version of the place's file.
func nodesAt(p *program.Program, place document.Pos) (nodes []*program.Node) {
	i := slices.IndexFunc(p.Nodes, func(n *program.Node) bool { return n.Pos.Line > 0 && n.Pos.FileName() == place.FileName() })
	if i < 0 || place.Line == 0 {
		return nil
	}
	place, found := placeIn(p.Nodes[i].Pos.File, place)
	for _, n := range p.Nodes {
		if found && n.Pos.File == place.File && n.Pos.Contains(place) {
			nodes = append(slices.DeleteFunc(nodes, func(outer *program.Node) bool { return isUnder(n, outer) }), n)
		}
	}
	return nodes
}

func isUnder(n, outer *program.Node) bool {
	return n.Parent != nil && (n.Parent == outer || isUnder(n.Parent, outer))
}

// placeIn finds a place again in another version of its file. A line that is new is not found.
func placeIn(other *document.File, place document.Pos) (_ document.Pos, found bool) {
	if other.Text == place.File.Text {
		return document.Pos{File: other, Line: place.Line, Column: place.Column}, true
	}
	ours, theirs := strings.Split(place.File.Text, "\n"), strings.Split(other.Text, "\n")
	at := min(int(place.Line), len(ours)) - 1
	line := counterpart(ours, theirs, at)
	if line < 0 {
		return place, false
	}
	own, old, column := []rune(ours[at]), []rune(theirs[line]), int(place.Column)
	if head, tail := shared(own, old); column > len(own)-tail {
		column += len(old) - len(own)
	} else {
		column = min(column, head+1)
	}
	return document.Pos{File: other, Line: int32(line + 1), Column: int32(column)}, true
}

// counterpart returns which of their lines is one of ours, changed or not, or else -1. It is the
// most alike between the nearest lines that each text has just once.
func counterpart(ours, theirs []string, at int) int {
	ownPlaces, theirPlaces := placesOf(ours), placesOf(theirs)
	isAnchor := func(i int) bool { return len(ownPlaces[ours[i]]) == 1 && len(theirPlaces[ours[i]]) == 1 }
	if isAnchor(at) {
		return theirPlaces[ours[at]][0]
	}
	above, below, from, to := at, at, 0, len(theirs)
	for above > 0 && !isAnchor(above) {
		above--
	}
	for below < len(ours)-1 && !isAnchor(below) {
		below++
	}
	if isAnchor(above) {
		from = theirPlaces[ours[above]][0]
	}
	if isAnchor(below) {
		to = theirPlaces[ours[below]][0]
	}
	best, bestScore, text := -1, 0.5, []rune(strings.TrimSpace(ours[at]))
	for i := from; i < to; i++ {
		if theirs[i] != ours[at] && len(ownPlaces[theirs[i]]) >= len(theirPlaces[theirs[i]]) {
			continue // that line is still there
		}
		candidate := []rune(strings.TrimSpace(theirs[i]))
		head, tail := shared(text, candidate)
		shift := (i - from) - (at - above)
		const nearness = 1e-6 // decides among equals
		score := float64(head+tail)/float64(max(min(len(text), len(candidate)), 1)) - nearness*float64(max(shift, -shift))
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

func placesOf(lines []string) map[string][]int {
	places := map[string][]int{}
	for i, line := range lines {
		places[line] = append(places[line], i)
	}
	return places
}

// shared counts the characters that two texts have in common at their start, and then at their end.
func shared(a, b []rune) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}
