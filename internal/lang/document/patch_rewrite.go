package document

import (
	"fmt"
	"slices"
	"strings"
)

// rewriter works out Replace and Respell edits: the values that they lead to, and their cuts.
type rewriter struct {
	*draft
	edits []Edit        // by offset
	done  map[int]*Node // the new scalars, by the offset of the old
	made  int
	// inPlace changes only the words. anew writes each whole scalar again, with quotes if it needs them.
	inPlace, anew []cut
}

// rewrite makes edits that name their places, all at once.
func (d *draft) rewrite(edits []Edit) ([]cut, error) {
	for _, e := range edits {
		if !e.isPlaced() || e.pos.Line == 0 || e.pos.File.Text != d.text {
			return nil, fmt.Errorf("%s has changed since it was read", d.name)
		}
	}
	r := rewriter{draft: d, edits: slices.Clone(edits), done: map[int]*Node{}}
	slices.SortFunc(r.edits, func(a, b Edit) int { return a.pos.Offset() - b.pos.Offset() })
	// The plain tree is walked, since there an alias is the very node that it names.
	root, _ := Parse(d.name, []byte(d.text))
	want := r.rewritten(root)
	if r.made < len(edits) {
		return nil, fmt.Errorf("%s: an edit names a place that is not one value or a part of one", d.name)
	}
	cuts, err := d.try(want, r.inPlace, r.anew)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot write %.60q: %w", edits[0].pos, edits[0].Text(), err)
	}
	return cuts, nil
}

func (r *rewriter) rewritten(n *Node) *Node {
	if n.Kind != List && n.Kind != Object {
		return r.scalar(n)
	}
	out := &Node{Kind: n.Kind}
	for _, item := range n.Items {
		out.Items = append(out.Items, r.rewritten(item))
	}
	for _, m := range n.Members {
		key := r.scalar(&Node{Kind: String, Pos: m.KeyPos, Text: m.Key})
		out.Members = append(out.Members, Member{Key: key.Text, Value: r.rewritten(m.Value)})
	}
	return out
}

func (r *rewriter) scalar(n *Node) *Node {
	start, end := extent(n.Pos)
	from := func(offset int) int {
		i, _ := slices.BinarySearchFunc(r.edits, offset, func(e Edit, offset int) int { return e.pos.Offset() - offset })
		return i
	}
	edits := r.edits[from(start):from(end)]
	if len(edits) == 0 {
		return n
	}
	if r.done[start] != nil {
		return r.done[start]
	}
	content := r.contentStart(n)
	out := edits[0].value
	if edits[0].kind == editReplace {
		r.made++
		r.inPlace = append(r.inPlace, cut{content, end, r.writeInline(out)})
		r.anew = append(r.anew, cut{start, end, r.writeInline(out)})
	} else {
		out = &Node{Kind: String, Text: r.respelt(n, edits)}
		r.anew = append(r.anew, cut{content, end, r.writeText(out.Text, r.text[content])})
	}
	r.done[start] = out
	return out
}

// respelt is the text of n with the words of the edits.
func (r *rewriter) respelt(n *Node, edits []Edit) string {
	var out strings.Builder
	places, at := n.TextMap(), 0
	offsetOf := func(i int) int { return places.Span(i, i).Offset() }
	for _, e := range edits {
		start, end := extent(e.pos)
		if e.pos.Size == n.Pos.Size { // the whole of it, which keeps its quotes
			start, end = extent(places.Span(0, len(n.Text)))
		}
		for ; at < len(n.Text) && offsetOf(at) < start; at++ {
			out.WriteByte(n.Text[at])
		}
		for at < len(n.Text) && offsetOf(at) < end {
			at++
		}
		out.WriteString(e.word)
		r.made++
		r.inPlace = append(r.inPlace, cut{start, end, e.word})
	}
	return out.String() + n.Text[at:]
}
