package document

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// TextMap finds the parts of a text in its file, through quotes, escapes and folded lines.
type TextMap struct {
	whole Pos
	known bool
	// A text that is written as it reads starts at the offset start. For any other,
	// starts and ends give the offsets of the character that each of its bytes belongs to.
	start        int
	starts, ends []int
}

// TextMap maps the node's Text.
func (n *Node) TextMap() TextMap { return mapText(n.Pos, n.Text) }

// KeyMap maps the member's Key.
func (m Member) KeyMap() TextMap { return mapText(m.KeyPos, m.Key) }

// Span is the place of the text's bytes from start up to end. For a text that
// was not read from a file, it is the place of the whole.
func (t TextMap) Span(start, end int) Pos {
	switch {
	case !t.known:
		return t.whole
	case t.starts == nil:
		return t.whole.File.Span(t.start+start, t.start+end)
	case start >= end:
		return t.whole.File.Span(t.starts[start], t.starts[start])
	}
	return t.whole.File.Span(t.starts[start], t.ends[end-1])
}

func mapText(pos Pos, text string) TextMap {
	t := TextMap{whole: pos}
	if pos.Size == 0 {
		return t
	}
	start := pos.Offset()
	written := pos.File.Text[:min(start+int(pos.Size), len(pos.File.Text))]
	at := skipProperties(written, start)
	if at == len(written) {
		return t
	}
	quote := written[at]
	switch quote {
	case '"', '\'':
		at++
		written = written[:max(len(written)-1, at)]
	case '|', '>':
		at += lengthBefore(written[at:], "\r\n")
	}
	if written[at:] == text {
		t.known, t.start = true, at
		return t
	}
	for i, want := range text {
		if !unicode.IsSpace(want) { // white space may have been folded, so only the rest is matched
			at = skipWrittenSpace(written, at, quote)
		}
		got, size := writtenCharacter(written[at:], quote)
		if got != want && !unicode.IsSpace(want) {
			return TextMap{whole: pos}
		}
		if got != want && !unicode.IsSpace(got) {
			size = 0
		}
		_, bytes := utf8.DecodeRuneInString(text[i:])
		for range bytes {
			t.starts, t.ends = append(t.starts, at), append(t.ends, at+size)
		}
		at += size
	}
	t.known, t.starts = true, append(t.starts, at)
	return t
}

// loneWord finds a word that is all that a place holds, but for quotes, ${ }, a tag or an anchor.
// It may be written with escapes.
func loneWord(pos Pos, word string) (Pos, bool) {
	if pos.Size == 0 || word == "" {
		return Pos{}, false
	}
	start, end := extent(pos)
	written := pos.File.Text[:min(end, len(pos.File.Text))]
	start = skipProperties(written, start)
	if strings.IndexAny(written[start:], "|>") == 0 {
		start += lengthBefore(written[start:], "\r\n")
	}
	for _, quote := range []byte{0, '"'} {
		var read []byte
		var offsets []int // of the character that each byte of read belongs to
		for at := start; at < len(written); {
			character, size := writtenCharacter(written[at:], quote)
			read = utf8.AppendRune(read, character)
			for len(offsets) < len(read) {
				offsets = append(offsets, at)
			}
			at += size
		}
		offsets = append(offsets, len(written))
		if before, after, found := strings.Cut(string(read), word); found && strings.Trim(before+after, `"'${}`+blanks) == "" {
			return pos.File.Span(offsets[len(before)], offsets[len(before)+len(word)]), true
		}
	}
	return Pos{}, false
}

func skipWrittenSpace(written string, at int, quote byte) int {
	for {
		got, size := writtenCharacter(written[at:], quote)
		if !unicode.IsSpace(got) {
			return at
		}
		at += size
	}
}

// writtenCharacter reads one character or escape, as it stands between such quotes.
func writtenCharacter(written string, quote byte) (character rune, size int) {
	if quote == '\'' && strings.HasPrefix(written, "''") {
		return '\'', 2
	}
	if quote != '"' || len(written) < 2 || written[0] != '\\' {
		return utf8.DecodeRuneInString(written)
	}
	return unescape(written)
}

// unescape reads the escape of JSON or YAML that starts written.
func unescape(written string) (character rune, size int) {
	const letters, meanings = "0abtnvfre", "\x00\a\b\t\n\v\f\r\x1b"
	if i := strings.IndexByte(letters, written[1]); i >= 0 {
		return rune(meanings[i]), 2
	}
	size = 2 + map[byte]int{'x': 2, 'u': 4, 'U': 8}[written[1]]
	code, err := strconv.ParseUint(written[2:min(size, len(written))], 16, 31)
	if err != nil {
		return rune(written[1]), 2
	}
	if utf16.IsSurrogate(rune(code)) && strings.HasPrefix(written[min(size, len(written)):], `\u`) && len(written) >= 2*size {
		low, _ := strconv.ParseUint(written[size+2:2*size], 16, 31) // a bad half gives a character that matches nothing
		return utf16.DecodeRune(rune(code), rune(low)), 2 * size
	}
	return rune(code), min(size, len(written))
}
