package gen

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// words splits a user's name into words of lower-case ASCII, of which the first starts with a letter.
// Any other letter is spelled by its number, since the languages do not agree on which they allow.
func words(name string) []string {
	var spelled strings.Builder
	previous := ' '
	for _, r := range name {
		switch {
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			spelled.WriteByte(' ')
		case r >= utf8.RuneSelf:
			fmt.Fprintf(&spelled, "u%04x", r)
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			spelled.WriteString(" " + string(unicode.ToLower(r)))
		default:
			spelled.WriteRune(unicode.ToLower(r))
		}
		previous = r
	}
	all := strings.Fields(spelled.String())
	if len(all) == 0 || unicode.IsDigit(rune(all[0][0])) {
		return append([]string{"x"}, all...)
	}
	return all
}

func snake(name string) string { return strings.Join(words(name), "_") }

func pascal(name string) string {
	var joined strings.Builder
	for _, word := range words(name) {
		joined.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return joined.String()
}

func camel(name string) string {
	joined := pascal(name)
	return strings.ToLower(joined[:1]) + joined[1:]
}

// namespace hands out identifiers, each once. It holds those that are taken.
type namespace map[string]bool

func reserving(names string) namespace {
	taken := namespace{}
	for name := range strings.FieldsSeq(names) {
		taken[name] = true
	}
	return taken
}

// claim gives the identifier or, if that is taken, the same with a number after it.
func (taken namespace) claim(identifier string) string {
	free := identifier
	for i := 2; taken[free]; i++ {
		free = identifier + "_" + strconv.Itoa(i)
	}
	taken[free] = true
	return free
}

// maxCommentRunes keeps a long expression or description from burying the code.
const maxCommentRunes = 200

// sentence makes text safe as the rest of a // comment that our own words begin. It stays on one
// line, and the full stop keeps a backslash from joining the next line to it in C.
func sentence(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > maxCommentRunes {
		runes = append(runes[:maxCommentRunes], []rune("...")...)
	}
	for i, r := range runes {
		if !unicode.IsGraphic(r) {
			runes[i] = unicode.ReplacementChar
		}
	}
	return strings.TrimSuffix(string(runes), ".") + "."
}
