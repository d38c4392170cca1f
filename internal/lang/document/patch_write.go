package document

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// inlineWidth is the longest that a new value may be and still stand on one line, in bytes.
const inlineWidth = 80

// plainText matches what may need no quotes, in brackets or out of them.
var plainText = regexp.MustCompile(`^[\pL_][\pL\d_./<>=()&|!*+' -]*$`)

// writeText writes a key or a text, in the given quotes if they can hold it.
func (d *draft) writeText(text string, quote byte) string {
	printable := !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
	switch {
	case d.isJSON || quote == '"' || !printable:
	case quote == '\'':
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case plainText.MatchString(text):
		if read, _ := Parse("text.yaml", []byte(text)); read.Is(String) && read.Text == text {
			return text
		}
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be encoded
	return EscapeControls(strings.TrimSuffix(out.String(), "\n"))
}

// writeHead writes the key of a member, and nothing for an item.
func (d *draft) writeHead(step any) string {
	if key, isKey := step.(string); isKey {
		return d.writeText(key, 0) + ": "
	}
	return ""
}

// writeInline writes a value on one line.
func (d *draft) writeInline(n *Node) string {
	if n.Kind == String {
		return d.writeText(n.Text, 0)
	}
	return d.writeBrackets(n, "", " ", "", d.writeInline)
}

// writeSpread is writeInline, but gives each entry of a long value a line.
func (d *draft) writeSpread(n *Node) string {
	if inline := d.writeInline(n); len(inline) <= inlineWidth || !hasEntries(n) {
		return inline
	}
	unit := d.indentUnit()
	return d.writeBrackets(n, "\n"+unit, "\n"+unit, "\n", func(n *Node) string { return indented(d.writeSpread(n), unit) })
}

func (d *draft) writeBrackets(n *Node, first, between, last string, write func(*Node) string) string {
	var parts []string
	for _, e := range entriesOf(n) {
		parts = append(parts, d.writeHead(e.step)+write(e.value))
	}
	inside := first + strings.Join(parts, ","+between) + last
	switch n.Kind {
	case List:
		return "[" + inside + "]"
	case Object:
		return "{" + inside + "}"
	default:
		return n.String()
	}
}

// writeBlock writes a list or an object that has entries in YAML's block style.
func (d *draft) writeBlock(n *Node) string {
	var lines []string
	for _, e := range entriesOf(n) {
		lines = append(lines, d.writeBlockEntry(e, false))
	}
	return strings.Join(lines, "\n")
}

// writeBlockEntry writes an entry of a block. Its value is a block too if it is long, or if asBlock is set.
func (d *draft) writeBlockEntry(e entry, asBlock bool) string {
	inline := d.writeInline(e.value)
	if !hasEntries(e.value) || !asBlock && !d.needsRoom(e.value) && len(inline) <= inlineWidth {
		return d.joinBlockEntry(e.step, inline, false)
	}
	return d.joinBlockEntry(e.step, d.writeBlock(e.value), true)
}

// joinBlockEntry puts a dash or a key before the text of a value.
func (d *draft) joinBlockEntry(step any, text string, isBlock bool) string {
	head := d.writeHead(step)
	switch {
	case head == "" && isBlock:
		return "- " + indented(text, "  ")
	case head == "":
		return "- " + text
	case isBlock:
		return strings.TrimSuffix(head, " ") + indented("\n"+text, d.indentUnit())
	}
	return head + text
}

func hasEntries(n *Node) bool { return len(n.Items)+len(n.Members) > 0 }

// needsRoom reports whether a roomy edit writes a value as a block: if it has a list of objects, or an empty one.
func (d *draft) needsRoom(n *Node) bool {
	if n.Kind == List {
		return d.roomy && (len(n.Items) == 0 || n.Items[0].Kind == Object)
	}
	return slices.ContainsFunc(n.Members, func(m Member) bool { return d.needsRoom(m.Value) })
}
