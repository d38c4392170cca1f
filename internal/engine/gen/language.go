package gen

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Language is how one language spells things. A form is a format for fmt.Sprintf.
type Language struct {
	Name    string // as --lang has it
	outputs []output
	tidy    func([]byte) ([]byte, error) // nil for none

	// behindBrain is set for Go, whose code runs on the interpreter's brain. The host can stop or
	// switch that from inside a tick, and halts and changes of state go through the vocabulary.
	behindBrain bool
	// wordBits is how many bits of a word hold running nodes, or marks.
	wordBits int
	// clockPerMicrosecond is how many units of the host's clock make a microsecond.
	clockPerMicrosecond int64
	// structured is set if there is no goto.
	structured bool
	// textEndsAtZero is set if a text cannot hold the character U+0000.
	textEndsAtZero bool

	// These style the name of a file, a method or field, a variable, and a result of a tick.
	file, member, variable, result func(string) string
	reserved                       string // the members that a param cannot be named
	types                          map[Type]string
	quote                          func(string) string
	// These are the numbers that have no literal.
	infinity, negativeInfinity, notANumber, negativeZero string

	bodyDepth          int // how far the statements of a function are indented
	indent, terminator string
	equal, unequal     string
	locals             map[string]string // the declaration of each sort of local; see function.local
	forms
}

// output is a file to write. NAME in its name stands for the program's.
type output struct{ name, template string }

type forms struct {
	ifOpen, switchOpen string
	mask               string // of a uint64
	complement         string
	clearBits          string // the word, and the mask
	toNumber           string // of a count
	product            string // rounded before anything is added to it
	textEqual          string
	// sameValue compares what the compiler may think that it knows. "" means that == will do.
	sameValue string
	ignore    string // keeps an unused parameter from being warned of; "" if none is

	helper   string // the name of a function that all programs share
	status   string // the name of a result
	field    string // of the brain
	param    string
	hostCall string // the method, and its arguments
	// hostArgument comes first in each call of the host, unless it is "".
	hostArgument string
	haltCall     string // the function for a word, and the mask
	random       string
	trace        string // the key, and the status

	// The blackboard. Each form takes the place of a value first. The arrays go by program.Type.
	boardType, boardEqual, boardCopy string
	boardRead, boardWrite            [4]string
}

// number spells x so that the compiler reads the very same float64.
func (l *Language) number(x float64) string {
	switch {
	case math.IsNaN(x):
		return l.notANumber
	case math.IsInf(x, 1):
		return l.infinity
	case math.IsInf(x, -1):
		return l.negativeInfinity
	case x == 0 && math.Signbit(x):
		return l.negativeZero
	}
	text := strconv.FormatFloat(x, 'g', -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

// quoteUTF16 writes a text for C# and TypeScript, in ASCII alone. It also escapes <, so that the
// text cannot end a script in a web page.
func quoteUTF16(text string) string {
	var quoted strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		switch {
		case unit == '"' || unit == '\\':
			quoted.WriteString(`\` + string(rune(unit)))
		case unit < ' ' || unit > '~' || unit == '<':
			fmt.Fprintf(&quoted, `\u%04x`, unit)
		default:
			quoted.WriteByte(byte(unit))
		}
	}
	return `"` + quoted.String() + `"`
}
