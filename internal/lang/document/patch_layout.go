package document

import (
	"slices"
	"strings"
)

// entry is an item or a member, as it is written. Offsets are in bytes.
type entry struct {
	step  any // its index or key
	value *Node
	// start is at its dash or key, head just after the dash or the colon, and end after its value.
	// An item in brackets has no dash, so its head is its start.
	start, head, end int
}

// entriesOf lists the steps and values of a list or an object.
func entriesOf(n *Node) []entry {
	var entries []entry
	for i, item := range n.Items {
		entries = append(entries, entry{step: i, value: item})
	}
	for _, m := range n.Members {
		entries = append(entries, entry{step: m.Key, value: m.Value})
	}
	return entries
}

// entries lists what is written in a list or an object itself, and so no key that is merged in.
func (d *draft) entries(parent *Node) []entry {
	var own []entry
	at := d.contentStart(parent)
	for i, e := range entriesOf(parent) {
		e.start, e.end = extent(e.value.Pos)
		e.head = e.start
		switch {
		case parent.Kind == Object && !parent.Pos.Contains(parent.Members[i].KeyPos):
			continue
		case parent.Kind == Object:
			e.start, e.head = extent(parent.Members[i].KeyPos)
			if colon := d.skipBlanks(e.head); strings.HasPrefix(d.text[colon:], ":") {
				e.head = colon + 1
			}
		case d.styles[parent] == blockStyle:
			e.start = d.skipBlanks(at)
			e.head = e.start + len("-")
		}
		e.end = max(e.end, e.head)
		own, at = append(own, e), e.end
	}
	return own
}

// entryOf is the entry of the last value of a chain. The root's has no head.
func (d *draft) entryOf(chain []*Node, path Path) entry {
	if len(path) == 0 {
		start, end := extent(d.root.Pos)
		return entry{value: d.root, start: start, head: start, end: end}
	}
	entries := d.entries(chain[len(path)-1])
	return entries[slices.IndexFunc(entries, func(e entry) bool { return e.step == path[len(path)-1] })]
}

func extent(pos Pos) (start, end int) {
	start = pos.Offset()
	return start, start + int(pos.Size)
}

// contentStart is where a value starts, after any anchor and tag.
func (d *draft) contentStart(n *Node) int {
	start, end := extent(n.Pos)
	if len(n.Members) > 0 && n.Members[0].KeyPos.Offset() == start { // those are the first key's
		return start
	}
	return min(skipProperties(d.text, start), end)
}

func (d *draft) skipBlanks(at int) int { return skipBlanks(d.text, at, d.isJSON) }

func (d *draft) lineStart(at int) int { return strings.LastIndexAny(d.text[:at], "\r\n") + 1 }

func (d *draft) lineEnd(at int) int { return at + lengthBefore(d.text[at:], "\r\n") }

func (d *draft) nextLine(at int) int {
	at = d.lineEnd(at)
	if strings.HasPrefix(d.text[at:], "\r\n") {
		return at + 2
	}
	return min(at+1, len(d.text))
}

func (d *draft) startsLine(at int) bool { return strings.Trim(d.text[d.lineStart(at):at], " \t") == "" }

// endsLine reports whether at most a comment follows on the line.
func (d *draft) endsLine(at int) bool {
	rest := strings.Trim(d.text[at:d.lineEnd(at)], " \t")
	return rest == "" || d.isComment(rest)
}

// isComment reports whether a trimmed line is one whole comment.
func (d *draft) isComment(line string) bool {
	if d.isJSON {
		return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") && strings.Index(line, "*/") == len(line)-2
	}
	return strings.HasPrefix(line, "#")
}

// margin is the white space that brings a new line to the column of an offset.
func (d *draft) margin(at int) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, d.text[d.lineStart(at):at])
}

// indentation is the white space that starts the line of an offset.
func (d *draft) indentation(at int) string {
	line := d.text[d.lineStart(at):d.lineEnd(at)]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentUnit is one level of indentation: that of the first line that has any.
func (d *draft) indentUnit() string {
	for at := 0; at < len(d.text); at = d.nextLine(at) {
		if indent := d.indentation(at); indent != "" && !d.endsLine(at) {
			return indent
		}
	}
	return "  "
}

// commentsAbove is the start of the comment lines just above an offset that starts its line.
// Lines before floor belong to something else.
func (d *draft) commentsAbove(at, floor int) int {
	top := d.lineStart(at)
	for top > floor {
		previous := d.lineStart(len(strings.TrimSuffix(strings.TrimSuffix(d.text[:top], "\n"), "\r")))
		if previous < floor || !d.isComment(strings.Trim(d.text[previous:top], blanks)) {
			break
		}
		top = previous
	}
	return top
}

// commaAfter passes over the comma that follows an offset, and reports whether there is one.
func (d *draft) commaAfter(at int) (int, bool) {
	if next := d.skipBlanks(at); strings.HasPrefix(d.text[next:], ",") {
		return next + 1, true
	}
	return at, false
}

// lines is the text between two offsets with plain line ends, and without a margin on its later lines.
func (d *draft) lines(start, end int, margin string) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(d.text[start:end]), "\n")
	for i, line := range lines[1:] {
		lines[i+1] = line[min(len(margin), len(line)-len(strings.TrimLeft(line, " \t"))):]
	}
	return strings.Join(lines, "\n")
}

// indented puts a margin before each later line of text that is not empty.
func indented(text, margin string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines[1:] {
		if line != "" {
			lines[i+1] = margin + line
		}
	}
	return strings.Join(lines, "\n")
}
