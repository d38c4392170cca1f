package lsp

import (
	"iter"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// mark is put in at the cursor, so that its place can be found in the parsed file.
const mark = "InstinctCursor"

// typing is a text that is being written, cut at the cursor.
type typing struct {
	before, after string
	isJSON        bool
	quote         byte // that is open at the cursor, or 0
	inComment     bool
	closers       []byte // of the brackets that are open, the outermost first
	onLine        int    // how many of those were opened on the cursor's line
}

func newTyping(name, text string, offset int) *typing {
	t := &typing{before: text[:offset], after: text[offset:], isJSON: !document.IsYAML(name)}
	atValue := true // in YAML, a quote or a bracket counts only where a value starts
	for i := 0; i < len(t.before); i++ {
		switch c := t.before[i]; {
		case c == '\n' || c == '\r':
			t.quote, t.inComment, t.onLine, atValue = 0, false, 0, true
		case t.inComment || c == ' ' || c == '\t':
		case t.quote == '"' && c == '\\':
			i++
		case t.quote != 0:
			if c == t.quote {
				t.quote, atValue = 0, c == '\'' && strings.HasPrefix(t.before[i+1:], "'") // a doubled quote goes on
			}
		case t.isJSON && strings.HasPrefix(t.before[i:], "//") || !t.isJSON && c == '#' && (i == 0 || t.before[i-1] <= ' '):
			t.inComment = true
		case (c == '"' || c == '\'') && (atValue || t.isJSON):
			t.quote = c
		case (c == '[' || c == '{') && (atValue || len(t.closers) > 0):
			t.closers, t.onLine, atValue = append(t.closers, map[byte]byte{'[': ']', '{': '}'}[c]), t.onLine+1, true
		case (c == ']' || c == '}') && len(t.closers) > 0:
			t.closers, t.onLine, atValue = t.closers[:len(t.closers)-1], max(t.onLine-1, 0), false
		default:
			atValue = c == ':' || c == '-' && atValue || c == ',' && len(t.closers) > 0
		}
	}
	return t
}

// word is the part of a name that stands just before the cursor.
func (t *typing) word() string {
	return t.before[len(strings.TrimRightFunc(t.before, isNameRune)):]
}

// wordTail is the part that stands just after it.
func (t *typing) wordTail() string {
	return t.after[:len(t.after)-len(strings.TrimLeftFunc(t.after, isNameRune))]
}

// repairs yields texts with the mark in them, of which the first that parses is the best guess at
// what the author will have written. The last ones end at the cursor.
func (t *typing) repairs() iter.Seq[string] {
	lineEnd := len(t.after)
	if i := strings.IndexAny(t.after, "\r\n"); i >= 0 {
		lineEnd = i
	}
	head, token, line, rest := t.before, mark, t.after[:lineEnd], t.after[lineEnd:]
	switch closing := strings.IndexByte(line, t.quote); {
	case t.quote != 0:
		start := strings.LastIndexByte(head, t.quote)
		head, token, line = head[:start], head[start:]+mark+line[:max(closing, 0)]+string(t.quote), line[closing+1:]
	case t.isJSON:
		head, token, line = strings.TrimSuffix(head, t.word()), `"`+t.word()+mark+`"`, strings.TrimLeftFunc(line, isNameRune)
	}
	closeLine, closeAll := reversed(t.closers[len(t.closers)-t.onLine:]), reversed(t.closers)
	tails, leads := []string{line + rest, line + closeLine + rest, closeLine + rest}, []string{""}
	if len(t.closers) > 0 { // a comma may be missing on either side
		tails = append(tails, ","+line+rest, closeLine+","+rest)
	}
	if t.isJSON {
		leads = append(leads, ",")
	}
	return func(yield func(string) bool) {
		for _, tail := range append(slices.Compact(tails), closeAll) {
			for _, lead := range leads {
				if !yield(head+lead+token+tail) || !yield(head+lead+token+": null"+tail) {
					return
				}
			}
		}
	}
}

func reversed(closers []byte) string {
	out := slices.Clone(closers)
	slices.Reverse(out)
	return string(out)
}
