package syntax

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	textToken
	symbolToken
)

type token struct {
	kind   tokenKind
	text   string // of a text, with its escapes worked out
	number float64
	span   Span
	inside Span // of a text, without its quotes
}

// scanner hands out tokens, and notes comments and faults in the tree.
type scanner struct {
	Tree
	source string
	at     int
}

func (s *scanner) fail(span Span, format string, args ...any) *Error {
	e := &Error{Span: span, Message: fmt.Sprintf(format, args...)}
	if s.Error == nil {
		s.Error = e
	}
	return e
}

var pairedSymbols = []string{"&&", "||", "==", "!=", "<=", ">=", "::", "**", "??", "?.", ".."}

func (s *scanner) scan() token {
	s.skipBlanks()
	start, rest := s.at, s.source[s.at:]
	first, size := utf8.DecodeRuneInString(rest)
	t := token{kind: symbolToken}
	switch {
	case rest == "":
		t.kind = endToken
	case isDigit(rest, 0) || first == '.' && isDigit(rest, 1):
		t.kind, t.number = numberToken, s.number()
	case isWordRune(first):
		t.kind = wordToken
		s.at += len(rest) - len(strings.TrimLeftFunc(rest, isWordRune))
	case first == '\'' || first == '"' || first == '`':
		return s.text(rest[0])
	default:
		for _, pair := range pairedSymbols {
			if strings.HasPrefix(rest, pair) {
				size = len(pair)
			}
		}
		s.at += size
	}
	t.text, t.span = s.source[start:s.at], Span{start, s.at}
	return t
}

func isDigit(text string, i int) bool { return i < len(text) && text[i] >= '0' && text[i] <= '9' }

func isWordRune(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

func (s *scanner) skipBlanks() {
	for {
		rest := strings.TrimLeftFunc(s.source[s.at:], unicode.IsSpace)
		s.at = len(s.source) - len(rest)
		start := s.at
		switch {
		case strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			s.at += len(line)
		case strings.HasPrefix(rest, "/*"):
			inside, _, closed := strings.Cut(rest[2:], "*/")
			s.at = min(s.at+len("/*")+len(inside)+len("*/"), len(s.source))
			if !closed {
				s.fail(Span{start, s.at}, "this comment is not closed")
			}
		default:
			return
		}
		s.Comments = append(s.Comments, Span{start, s.at})
	}
}

// numberLike takes in any letters that follow, so that 5s is one bad number.
var numberLike = regexp.MustCompile(`^(0[xX][\pL\d_]*|([eE][+-]|[\pL\d_.])+)`)

func (s *scanner) number() float64 {
	written := numberLike.FindString(s.source[s.at:])
	span := Span{s.at, s.at + len(written)}
	s.at = span.End
	digits := strings.ReplaceAll(written, "_", "")
	number, err := strconv.ParseFloat(digits, 64)
	if len(digits) > 2 && digits[0] == '0' && strings.Contains("xXoObB", digits[1:2]) {
		var whole int64
		whole, err = strconv.ParseInt(digits, 0, 64)
		number = float64(whole)
	}
	if err != nil {
		s.fail(span, "%.40s is not a number", written)
	}
	return number
}

// text reads a quoted text. Between backticks there are no escapes, but for a doubled backtick.
func (s *scanner) text(quote byte) token {
	start, raw := s.at, quote == '`'
	var text strings.Builder
	for s.at++; s.at < len(s.source) && (raw || s.source[s.at] != '\n'); s.at++ {
		switch c := s.source[s.at]; {
		case raw && strings.HasPrefix(s.source[s.at:], "``"):
			text.WriteByte(c)
			s.at++
		case c == quote:
			s.at++
			return token{kind: textToken, text: text.String(), span: Span{start, s.at}, inside: Span{start + 1, s.at - 1}}
		case c == '\\' && !raw:
			text.WriteRune(s.escape(quote))
		case c == '\r' && !raw:
			text.WriteByte('\n')
		default:
			text.WriteByte(c)
		}
	}
	s.fail(Span{start, s.at}, "this text is not closed")
	return token{kind: textToken, text: text.String(), span: Span{start, s.at}, inside: Span{start + 1, s.at}}
}

var numberedEscape = regexp.MustCompile(`^\\u(?:\{([[:xdigit:]]{1,6})\}|([[:xdigit:]]{4}))|^\\U([[:xdigit:]]{8})`)

// escape reads an escape as Go writes them, or \u{1F98A}. It stops at its last byte.
func (s *scanner) escape(quote byte) rune {
	rest := s.source[s.at:]
	if match := numberedEscape.FindStringSubmatch(rest); match != nil {
		if code, _ := strconv.ParseInt(match[1]+match[2]+match[3], 16, 64); code <= unicode.MaxRune {
			s.at += len(match[0]) - 1
			return rune(code)
		}
	}
	character, _, tail, err := strconv.UnquoteChar(rest, quote)
	if err != nil {
		s.fail(Span{s.at, s.at + 1}, `this is no escape; write a backslash as \\`)
		return '\\'
	}
	s.at += len(rest) - len(tail) - 1
	return character
}
