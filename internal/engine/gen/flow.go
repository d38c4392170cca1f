package gen

import (
	"fmt"
	"slices"
	"strings"
)

// printer writes blocks, with the jumps between them in whichever way the language has.
type printer struct {
	strings.Builder
	lang  *Language
	label string
	depth int
	// spellJump gives the statement that goes from one block to another.
	spellJump func(from, to *block) string
}

func (p *printer) print(depth int, text string) {
	p.WriteString(strings.Repeat(p.lang.indent, max(p.depth+depth, 0)) + text + "\n")
}

func (p *printer) blocks(blocks []*block) {
	for _, b := range blocks {
		b.fallThrough()
	}
	if !p.lang.structured {
		p.withGoto(blocks)
		return
	}
	if scopes, depth := nest(blocks); depth <= maxNesting {
		p.withScopes(blocks, scopes)
		return
	}
	p.withSwitch(blocks)
}

// fallThrough takes out a last jump to the next block, and turns a test round if that lets it.
func (b *block) fallThrough() {
	last := len(b.lines) - 1
	// A block that jumps back closes a loop, and falling out of it would go round again.
	if last < 0 || b.lines[last].to == nil || slices.ContainsFunc(b.lines, func(l line) bool { return l.to != nil && l.to.index <= b.index }) {
		return
	}
	switch final := b.lines[last]; {
	case final.to.index == b.index+1:
		b.lines = b.lines[:last]
	case last > 0 && b.lines[last-1].when != nil && b.lines[last-1].to.index == b.index+1:
		final.when = new(not(*b.lines[last-1].when))
		b.lines = append(b.lines[:last-1], final)
	}
}

func (p *printer) block(b *block) {
	if b.comment != "" {
		p.print(0, "// "+b.comment)
	}
	for _, l := range b.lines {
		switch {
		case l.to == nil:
			p.print(l.depth, l.text)
		case l.when == nil:
			p.print(l.depth, l.text+p.spellJump(b, l.to))
		default:
			p.print(l.depth, fmt.Sprintf(p.lang.ifOpen, l.when.text)+" "+p.spellJump(b, l.to)+" }")
		}
	}
}

// targets holds the blocks that some jump leads to.
func targets(blocks []*block) map[*block]bool {
	reached := map[*block]bool{}
	for _, b := range blocks {
		for _, l := range b.lines {
			reached[l.to] = true
		}
	}
	return reached
}

func (p *printer) withGoto(blocks []*block) {
	p.spellJump = func(_, to *block) string { return fmt.Sprintf("goto %s%d%s", p.label, to.index, p.lang.terminator) }
	reached := targets(blocks)
	for _, b := range blocks {
		if reached[b] {
			p.print(-1, fmt.Sprintf("%s%d:", p.label, b.index))
		}
		p.block(b)
	}
}

// scope is a labelled statement round the blocks from first up to end. To break out
// of it is to jump to end, and to continue it, if it is a loop, is to jump to first.
type scope struct {
	first, end int
	isLoop     bool
}

// maxNesting is how deep scopes may lie within each other. Parsers recurse on them.
const maxNesting = 100

// nest makes a scope for each block that is jumped to, and says how deep they lie. Of two that
// start together, the outer comes later. No jump leads into a loop, so only the others have to grow.
func nest(blocks []*block) (scopes []scope, depth int) {
	forward, backward := map[int]int{}, map[int]int{} // by target: the first block that jumps there, or the last
	for _, b := range blocks {
		for _, l := range b.lines {
			switch {
			case l.to == nil:
			case l.to.index <= b.index:
				backward[l.to.index] = b.index
			case forward[l.to.index] == 0:
				forward[l.to.index] = b.index + 1
			}
		}
	}
	for _, b := range slices.Backward(blocks) {
		if last, isHead := backward[b.index]; isHead {
			scopes = append(scopes, scope{b.index, last + 1, true})
		}
	}
	for _, b := range blocks {
		if from := forward[b.index]; from > 0 {
			scopes = append(scopes, scope{first: from - 1, end: b.index})
		}
	}
	slices.SortStableFunc(scopes, func(a, b scope) int { return a.end - b.end })
	type outermost struct{ first, end, depth int }
	var closed []outermost
	for i := range scopes {
		s, inner := &scopes[i], 0
		for ; len(closed) > 0 && closed[len(closed)-1].end > s.first; closed = closed[:len(closed)-1] {
			overlapped := closed[len(closed)-1]
			s.first, inner = min(s.first, overlapped.first), max(inner, overlapped.depth)
		}
		closed, depth = append(closed, outermost{s.first, s.end, inner + 1}), max(depth, inner+1)
	}
	return scopes, depth
}

func (p *printer) withScopes(blocks []*block, scopes []scope) {
	p.spellJump = func(from, to *block) string {
		if to.index <= from.index {
			return fmt.Sprintf("continue again%d;", to.index)
		}
		return fmt.Sprintf("break step%d;", to.index)
	}
	opening, closing := map[int][]scope{}, map[int]int{}
	for _, s := range slices.Backward(scopes) {
		opening[s.first] = append(opening[s.first], s)
		closing[s.end-1]++
	}
	for _, b := range blocks {
		for _, s := range opening[b.index] {
			if s.isLoop {
				p.print(0, fmt.Sprintf("again%d: for (;;) {", s.first))
			} else {
				p.print(0, fmt.Sprintf("step%d: {", s.end))
			}
			p.depth++
		}
		p.block(b)
		for range closing[b.index] {
			p.depth--
			p.print(0, "}")
		}
	}
}

// withSwitch is slower than withScopes, but flat.
func (p *printer) withSwitch(blocks []*block) {
	p.spellJump = func(_, to *block) string { return fmt.Sprintf("step = %d; continue;", to.index) }
	reached := targets(blocks)
	p.print(0, "for (let step = 0; ; ) switch (step) {")
	p.depth++
	for i, b := range blocks {
		if i > 0 && reached[b] && blocks[i-1].fallsOut() {
			p.print(0, p.spellJump(nil, b))
		}
		if i == 0 || reached[b] {
			p.print(-1, fmt.Sprintf("case %d:", b.index))
		}
		p.block(b)
	}
	p.depth--
	p.print(0, "}")
}

// fallsOut reports whether the next block can follow with no jump.
func (b *block) fallsOut() bool {
	if len(b.lines) == 0 {
		return true
	}
	last := b.lines[len(b.lines)-1]
	return last.when != nil || last.to == nil && !strings.HasPrefix(last.text, "return ")
}
