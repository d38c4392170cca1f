package document

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// The YAML parser says only where a value starts. These functions find where it ends, in text
// that the parser has accepted. All offsets are in bytes.

const blanks = " \t\r\n"

// skipBlanks passes over white space and comments, in YAML or in JSON.
func skipBlanks(text string, at int, isJSON bool) int {
	for at < len(text) {
		switch rest := text[at:]; {
		case strings.IndexByte(blanks, rest[0]) >= 0:
			at++
		case rest[0] == '#' && !isJSON:
			at += lengthBefore(rest, "\r\n")
		case isJSON && commentLength(rest) > 0:
			at += commentLength(rest) + 1
		default:
			return at
		}
	}
	return len(text)
}

// propertiesEnd passes over the anchor and the tag of a value, if it has any.
func propertiesEnd(text string, at int) int {
	for next := at; next < len(text) && (text[next] == '&' || text[next] == '!'); next = skipBlanks(text, at, false) {
		at = next + lengthBefore(text[next:], blanks+",[]{}")
	}
	return at
}

// skipProperties gives the start of a value itself.
func skipProperties(text string, at int) int {
	if end := propertiesEnd(text, at); end > at {
		return skipBlanks(text, end, false)
	}
	return at
}

// opensBracket tells a flow collection from the pair in [key: value], which has no braces.
func opensBracket(text string, at int, y *yaml.Node) bool {
	return strings.HasPrefix(text[at:], "{") || y.Kind == yaml.SequenceNode
}

// bracketEnd passes from the last value in brackets over the closing one.
func bracketEnd(text string, at int) int {
	for at = skipBlanks(text, at, false); at < len(text); at = skipBlanks(text, at+1, false) {
		if text[at] == ']' || text[at] == '}' {
			return at + 1
		}
	}
	return len(text)
}

// afterColon passes from the end of a key over its colon, if that is on the same line.
func afterColon(text string, keyEnd int) int {
	if rest := strings.TrimLeft(text[keyEnd:], " \t"); strings.HasPrefix(rest, ":") {
		return len(text) - len(rest) + 1
	}
	return keyEnd
}

func scalarEnd(text string, start int, y *yaml.Node) int {
	const quoted, block = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle, yaml.LiteralStyle | yaml.FoldedStyle
	if y.Value == "" && y.Style&(quoted|block) == 0 {
		return propertiesEnd(text, start)
	}
	at := skipProperties(text, start)
	switch {
	case at == len(text):
		return at
	case y.Style&quoted != 0:
		return quotedEnd(text, at)
	case y.Style&block != 0 && strings.Trim(y.Value, blanks) == "":
		return at + lengthBefore(text[at:], blanks)
	case y.Style&block != 0:
		at += lengthBefore(text[at:], "\r\n")
	case strings.HasPrefix(text[at:], y.Value):
		return at + len(y.Value)
	}
	// Folding and indentation change only the white space.
	for word := range strings.FieldsSeq(y.Value) {
		if gap := strings.Index(text[at:], word); gap >= 0 {
			at += gap + len(word)
		}
	}
	return at
}

// quotedEnd passes over the quoted text that starts at an offset.
func quotedEnd(text string, at int) int {
	end := min(at+quotedLength(text[at:])+1, len(text))
	for text[at] == '\'' && strings.HasPrefix(text[end:], "'") { // a doubled quote goes on
		end = min(end+quotedLength(text[end:])+1, len(text))
	}
	return end
}
