package document

import (
	"errors"
	"slices"
	"strings"
)

// The functions here propose ways to cut the text, the best first. draft.try judges them.

// taken is an entry that is being moved.
type taken struct {
	value *Node
	above string // the comment lines above it, each with its line end
	gap   string // between its dash or colon and its value
	text  string // of its value; later lines are relative to the entry's margin
	block string // the same for a block, relative to the block's own margin
	after string // the comment at the end of its last line
	// ofBlock is the kind of the block that held it, and Null if it stood in brackets.
	ofBlock Kind
}

func (d *draft) replacements(chain []*Node, path Path, value *Node) [][]cut {
	old, e := chain[len(path)], d.entryOf(chain, path)
	start, end := extent(old.Pos)
	content, inline := d.contentStart(old), d.writeInline(value)
	inBlock := len(path) > 0 && d.styles[chain[len(path)-1]] == blockStyle
	var ways [][]cut
	add := func(start int, text string) { ways = append(ways, []cut{{start, end, text}}) }
	switch {
	case d.styles[old] == blockStyle && hasEntries(value):
		add(content, indented(d.writeBlock(value), d.margin(content)))
	case d.styles[old] == blockStyle && len(path) > 0:
		return [][]cut{d.collapse(e, end, inline), {{e.head, end, " " + inline}}}
	case old.Pos.Size == 0 && len(path) == 0:
		return [][]cut{{{len(d.text), len(d.text), inline + "\n"}}, {{len(d.text), len(d.text), "\n" + inline + "\n"}}}
	case old.Pos.Size == 0:
		return [][]cut{{{e.head, e.head, " " + inline}}, {{e.head, e.head, ": " + inline}}}
	case old.Kind == String && value.Kind == String && strings.IndexByte("|>", d.text[content]) >= 0:
		first := min(d.nextLine(content), end)
		add(first, d.indentation(first)+indented(strings.TrimSuffix(value.Text, "\n"), d.indentation(first)))
	case old.Kind == String && value.Kind == String:
		add(content, d.writeText(value.Text, d.text[content]))
	case !inBlock && d.lineStart(end) > start:
		add(content, indented(d.writeSpread(value), d.indentation(start)))
	}
	if inBlock && hasEntries(value) && (len(inline) > inlineWidth || d.needsRoom(value)) {
		ways = append(ways, []cut{{e.start, end, indented(d.writeBlockEntry(entry{step: e.step, value: value}, true), d.margin(e.start))}})
	}
	add(content, inline)
	add(start, inline) // without a tag that no longer fits
	return ways
}

// collapse writes text after the head of an entry, in place of its block value, which ends at end.
// The comments between the head and the block stay.
func (d *draft) collapse(e entry, end int, text string) []cut {
	content := d.contentStart(e.value)
	if !d.startsLine(content) {
		return []cut{{content, end, text}}
	}
	head := e.head
	if start := e.value.Pos.Offset(); start < content {
		head = propertiesEnd(d.text, start)
	}
	return []cut{{head, head, " " + text}, {d.lineStart(content), d.nextLine(end), ""}}
}

// insertions puts e before the entry with an index, in the last value of a chain.
func (d *draft) insertions(chain []*Node, path Path, index int, e entry, was *taken) ([][]cut, error) {
	parent := chain[len(path)]
	entries := d.entries(parent)
	if d.styles[parent] == blockStyle {
		return d.blockInsertions(parent, entries, index, e, was), nil
	}
	var ways [][]cut
	if block := d.firstOfBlock(parent, e, was); block != "" && len(path) > 0 && d.styles[chain[len(path)-1]] == blockStyle {
		holder := d.entryOf(chain, path)
		if start := d.contentStart(parent); d.roomy && chain[len(path)-1].Kind == List { // on the line of the dash
			ways = append(ways, []cut{{start, holder.end, indented(block, d.margin(start))}})
		}
		text := indented("\n"+block, d.margin(holder.start)+d.indentUnit())
		ways = append(ways, []cut{{holder.head, holder.end, ""}, {d.lineEnd(holder.end), d.lineEnd(holder.end), text}})
	}
	above, after, texts := "", "", []string{d.writeSpread(e.value)}
	if was != nil {
		above, after = was.above+commentLines(was.gap), was.after
		if was.block == "" {
			texts = []string{was.text, texts[0]}
		} else if strings.Contains(was.block, "#") && len(ways) == 0 && !strings.Contains(was.value.String(), "#") {
			return nil, errors.New("its comments would be lost in brackets; write the destination in block style first")
		}
	}
	for _, text := range texts {
		ways = append(ways, d.bracketInsertion(parent, entries, index, above, d.writeHead(e.step)+text, after))
	}
	return ways, nil
}

// firstOfBlock writes an entry for which empty brackets should give way to a block, and "" for any
// other. A block can hold a moved value as it was written.
func (d *draft) firstOfBlock(parent *Node, e entry, was *taken) string {
	switch {
	case hasEntries(parent):
	case was != nil && (was.block != "" || was.above+was.after != "" || d.roomy):
		return was.above + d.movedBlockEntries(parent, e, was)[0]
	case d.roomy && e.value.Kind == Object:
		return d.writeBlockEntry(e, len(e.value.Members) == 1)
	}
	return ""
}

func (d *draft) blockInsertions(parent *Node, entries []entry, index int, e entry, was *taken) [][]cut {
	first := d.contentStart(parent)
	likeNeighbour := len(entries) > 0 && d.styles[entries[max(index-1, 0)].value] == blockStyle && parent.Kind == List
	texts := []string{d.writeBlockEntry(e, likeNeighbour || d.roomy && len(e.value.Members) == 1)}
	if was != nil {
		texts = d.movedBlockEntries(parent, e, was)
		for i := range texts {
			texts[i] = was.above + texts[i]
		}
	}
	_, end := extent(parent.Pos)
	if index < len(entries) && index > 0 {
		end = entries[index-1].end
	}
	var ways [][]cut
	margin := d.margin(first)
	for _, text := range texts {
		text = indented(text, margin)
		switch {
		case index > 0 || len(entries) == 0:
			ways = append(ways, []cut{{d.lineEnd(end), d.lineEnd(end), "\n" + margin + text}})
		case d.startsLine(first):
			top := d.commentsAbove(first, 0)
			ways = append(ways, []cut{{top, top, margin + text + "\n"}})
		default:
			ways = append(ways, []cut{{first, first, text + "\n" + margin}})
		}
	}
	return ways
}

// movedBlockEntries writes a moved value as an entry of a block: as it was written, and else anew.
func (d *draft) movedBlockEntries(parent *Node, e entry, was *taken) []string {
	var texts []string
	if was.ofBlock == parent.Kind {
		texts = append(texts, strings.TrimSuffix(d.joinBlockEntry(e.step, "", false), " ")+was.gap+was.text+was.after)
	}
	comments := commentLines(was.gap)
	if was.block != "" {
		return append(texts, comments+d.joinBlockEntry(e.step, was.block, true)+was.after)
	}
	return append(texts, comments+d.joinBlockEntry(e.step, was.text, false)+was.after, comments+d.writeBlockEntry(e, false)+was.after)
}

// commentLines gives each comment in a gap a line of its own.
func commentLines(gap string) string {
	var out strings.Builder
	for line := range strings.Lines(gap) {
		if line = strings.TrimSpace(line); line != "" {
			out.WriteString(line + "\n")
		}
	}
	return out.String()
}

// bracketInsertion puts text before the entry with an index, with comments above it and after it.
func (d *draft) bracketInsertion(parent *Node, entries []entry, index int, above, text, after string) []cut {
	open := d.contentStart(parent) + len("[")
	margin := d.indentation(open) + d.indentUnit()
	inline := func(comma string) string {
		if above+after == "" {
			return indented(text, d.indentation(open)) + comma
		}
		return indented("\n"+above+text+strings.TrimSpace(comma)+after, margin) + "\n" + margin
	}
	if len(entries) == 0 {
		comma := ""
		if hasEntries(parent) { // they are merged in
			comma = ", "
		}
		return []cut{{open, open, inline(comma)}}
	}
	if next := entries[0]; index == 0 && d.startsLine(next.start) {
		top := d.commentsAbove(next.start, open)
		return []cut{{top, top, d.margin(next.start) + indented(above+text+","+after, d.margin(next.start)) + "\n"}}
	} else if index == 0 {
		return []cut{{next.start, next.start, inline(", ")}}
	}
	previous := entries[index-1]
	end, hasComma := d.commaAfter(previous.end)
	switch {
	case d.startsLine(previous.start) && d.endsLine(end) && hasComma:
		return []cut{{d.lineEnd(end), d.lineEnd(end), indented("\n"+above+text+","+after, d.margin(previous.start))}}
	case d.startsLine(previous.start) && d.endsLine(end):
		return []cut{{end, end, ","}, {d.lineEnd(end), d.lineEnd(end), indented("\n"+above+text+after, d.margin(previous.start))}}
	case previous.end == previous.head && !d.isJSON: // a comma must not touch the colon
		return []cut{{previous.end, previous.end, " , " + inline("")}}
	}
	return []cut{{previous.end, previous.end, ", " + inline("")}}
}

// removals takes the entry at a path out of the last value of a chain.
func (d *draft) removals(chain []*Node, path Path, moving bool) (*taken, [][]cut) {
	parent := chain[len(chain)-1]
	entries := d.entries(parent)
	i := slices.IndexFunc(entries, func(e entry) bool { return e.step == path[len(path)-1] })
	e, isBlock := entries[i], d.styles[parent] == blockStyle
	end, hasComma := e.end, false
	if !isBlock {
		end, hasComma = d.commaAfter(e.end)
	}
	was := d.take(parent, e)
	if d.endsLine(end) && (isBlock || d.startsLine(e.start)) {
		was.after = d.text[end:d.lineEnd(end)]
	}
	var cuts []cut
	switch {
	case d.startsLine(e.start) && d.endsLine(end):
		top := d.lineStart(e.start)
		if moving && (i > 0 || len(path) > 1) { // the comments that open a file are about all of it
			top = d.commentsAbove(e.start, entries[max(i-1, 0)].end*min(i, 1))
			was.above = commentLines(d.lines(top, e.start, ""))
		}
		cuts = []cut{{top, d.nextLine(end), ""}}
	case isBlock && len(entries) == 1:
		cuts = []cut{{e.start, d.lineEnd(end), ""}}
	case isBlock:
		cuts = []cut{{e.start, len(d.text) - len(strings.TrimLeft(d.text[d.lineEnd(end):], blanks)), ""}}
	case hasComma && d.endsLine(end):
		cuts = []cut{{len(strings.TrimRight(d.text[:e.start], " \t")), end, ""}}
	case hasComma:
		cuts = []cut{{e.start, len(d.text) - len(strings.TrimLeft(d.text[end:], " \t")), ""}}
	case d.startsLine(e.start):
		cuts = []cut{{e.start, end, ""}}
	default:
		cuts = []cut{{len(strings.TrimRight(d.text[:e.start], " \t")), end, ""}}
	}
	if !isBlock && !hasComma && i > 0 {
		comma, _ := d.commaAfter(entries[i-1].end)
		cuts = append(cuts, cut{comma - 1, comma, ""})
	}
	if isBlock && len(entries) == 1 { // a block cannot be empty
		return was, [][]cut{cuts, d.emptied(chain, path[:len(path)-1], cuts[0])}
	}
	return was, [][]cut{cuts}
}

// emptied leaves empty brackets in the place of the block at a path, whose only entry removal takes out.
func (d *draft) emptied(chain []*Node, path Path, removal cut) []cut {
	block := chain[len(path)]
	brackets := d.writeInline(&Node{Kind: block.Kind})
	if len(path) == 0 || !d.startsLine(d.contentStart(block)) {
		removal.text = brackets
		if removal.end == d.lineStart(removal.end) {
			removal.text += "\n"
		}
		return []cut{removal}
	}
	return []cut{d.collapse(d.entryOf(chain, path), removal.end, brackets)[0], removal}
}

func (d *draft) take(parent *Node, e entry) *taken {
	start := max(e.value.Pos.Offset(), e.head)
	margin := d.indentation(e.start)
	was := &taken{value: e.value}
	if d.styles[parent] == blockStyle {
		margin, was.ofBlock = d.margin(e.start), parent.Kind
	}
	was.gap, was.text = d.lines(e.head, start, margin), d.lines(start, e.end, margin)
	if d.styles[e.value] == blockStyle {
		content := d.contentStart(e.value)
		was.block = d.lines(content, e.end, d.margin(content))
	}
	return was
}
