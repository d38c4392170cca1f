package document

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Severity says whether a finding stops a file from being used.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one fault, with its place.
type Finding struct {
	Pos      Pos
	Severity Severity
	Code     string
	Message  string // the cause
	Fix      string // the likely fix, if one is known
	Dead     Pos    // what can never run or is never used, if anything; editors grey it

	edits  *[]Edit // behind a pointer, so that findings can be compared
	report *Report // that holds it, while its fix may still be set
}

// Hint sets the likely fix.
func (f *Finding) Hint(format string, args ...any) *Finding {
	f.Fix = fmt.Sprintf(format, args...)
	return f
}

const (
	listedChoices = 24 // the most that a fix spells out
	// A report searches lists longer than shortList only until it has been
	// through searchBudget choices: else n slips among n names would cost n².
	shortList, searchBudget = 100, 200_000
)

// SuggestFrom is Suggest for choices that take work to list.
func (f *Finding) SuggestFrom(word string, choices func() []string) *Finding {
	if f.report != nil && f.report.searched > searchBudget {
		return f
	}
	return f.Suggest(word, choices())
}

// Suggest sets the fix to the choice that word probably meant or, with none
// near, to the list of choices.
func (f *Finding) Suggest(word string, choices []string) *Finding {
	if f.report != nil && len(choices) > shortList {
		if f.report.searched > searchBudget {
			return f
		}
		f.report.searched += len(choices)
	}
	switch near := nearest(word, choices); {
	case len(near) > 0 && strings.EqualFold(word, near[0]):
		return f.Hint("did you mean %q? (case matters)", near[0]).OfferWords(word, near...)
	case len(near) > 0:
		return f.Hint("did you mean %q?", near[0]).OfferWords(word, near...)
	case len(choices) > 0 && len(choices) <= listedChoices:
		return f.Hint("choose from: %s", strings.Join(choices, ", "))
	}
	return f
}

// Offer sets the edits of which any one may mend the fault.
func (f *Finding) Offer(edits ...Edit) *Finding {
	f.edits = &edits
	return f
}

// OfferWords offers to write each of the words for the one that is written at the finding's place.
// It offers nothing if the place holds more than that word, in quotes or in ${ }.
func (f *Finding) OfferWords(written string, words ...string) *Finding {
	pos, found := loneWord(f.Pos, written)
	if !found {
		return f
	}
	var edits []Edit
	for _, word := range words {
		if digits.ReplaceAllString(word, "") == digits.ReplaceAllString(written, "") {
			return f // wolf-3 is another wolf, and no slip for wolf-1
		}
		edits = append(edits, Respell(pos, word))
	}
	return f.Offer(edits...)
}

var digits = regexp.MustCompile(`\d+`)

// Edits lists the ways to mend the fault. Each is a Replace or a Respell.
func (f Finding) Edits() []Edit {
	if f.edits == nil {
		return nil
	}
	return *f.edits
}

// Text is the cause followed by the fix.
func (f Finding) Text() string {
	if f.Fix == "" {
		return f.Message
	}
	return f.Message + "; " + f.Fix
}

// String gives the finding on one line that is safe for a terminal.
func (f Finding) String() string {
	line := fmt.Sprintf("%s: %s [%s]", f.Severity, f.Text(), f.Code)
	if place := f.Pos.String(); place != "" {
		line = place + ": " + line
	}
	return Printable(line)
}

// Findings is a list of findings, usable as an error.
type Findings []Finding

func (fs Findings) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}

// HasErrors reports whether any finding is an error.
func (fs Findings) HasErrors() bool {
	return slices.ContainsFunc(fs, func(f Finding) bool { return f.Severity == Error })
}

// Printable replaces whatever a terminal would obey instead of show: control
// characters, line breaks and marks that reorder text. Tabs become spaces, so
// the number of characters stays the same.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Export copies findings to the flat form that the public API and the JSON
// output have.
func Export[L ~[]F, F ~struct {
	Code     string `json:"code"`
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Message  string `json:"message"`
}](findings []Finding) L {
	flat := make(L, len(findings))
	for i, f := range findings {
		flat[i] = F{f.Code, string(f.Severity), f.Pos.FileName(), int(f.Pos.Line), int(f.Pos.Column), f.Text()}
	}
	return flat
}

// EscapeControls rewrites JSON so that a terminal shows it and obeys none of it. The encoder has
// escaped the controls of ASCII; this escapes the others, and the marks that reorder text.
func EscapeControls(json string) string {
	obeyed := func(r rune) bool {
		return r > '~' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	}
	if !strings.ContainsFunc(json, obeyed) {
		return json
	}
	var out strings.Builder
	for _, r := range json {
		if obeyed(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
