package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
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
}

// Hint sets the likely fix.
func (f *Finding) Hint(format string, args ...any) *Finding {
	f.Fix = fmt.Sprintf(format, args...)
	return f
}

// listedChoices is the most choices that a fix spells out.
const listedChoices = 24

// Suggest sets the fix to the choice that word probably meant or, with none
// near, to the list of choices.
func (f *Finding) Suggest(word string, choices []string) *Finding {
	switch near, ok := Closest(word, choices); {
	case ok && strings.EqualFold(word, near):
		return f.Hint("did you mean %q? (case matters)", near)
	case ok:
		return f.Hint("did you mean %q?", near)
	case len(choices) > 0 && len(choices) <= listedChoices:
		return f.Hint("choose from: %s", strings.Join(choices, ", "))
	}
	return f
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

// Report collects findings. Its zero value is ready to use.
type Report struct {
	list   []*Finding
	errors int
}

// Error adds an error, and returns it so that a fix can be attached.
func (r *Report) Error(pos Pos, code, format string, args ...any) *Finding {
	return r.add(Finding{Pos: pos, Severity: Error, Code: code, Message: fmt.Sprintf(format, args...)})
}

// Warn adds a warning, and returns it so that a fix can be attached.
func (r *Report) Warn(pos Pos, code, format string, args ...any) *Finding {
	return r.add(Finding{Pos: pos, Severity: Warning, Code: code, Message: fmt.Sprintf(format, args...)})
}

// Add takes over findings made elsewhere.
func (r *Report) Add(findings ...Finding) {
	for _, f := range findings {
		r.add(f)
	}
}

func (r *Report) add(f Finding) *Finding {
	if f.Severity == Error {
		r.errors++
	}
	r.list = append(r.list, &f)
	return &f
}

// Errors counts the errors added so far, repeats included. Compared before
// and after a step, it tells whether that step went well.
func (r *Report) Errors() int { return r.errors }

// HasErrors reports whether any error was added.
func (r *Report) HasErrors() bool { return r.errors > 0 }

// Findings returns what was added, in file order and each once.
func (r *Report) Findings() Findings {
	var all Findings
	for _, f := range r.list {
		all = append(all, *f)
	}
	order := func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Pos.FileName(), b.Pos.FileName()), cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message))
	}
	slices.SortStableFunc(all, order)
	return slices.CompactFunc(all, func(a, b Finding) bool { return order(a, b) == 0 })
}

// Closest returns the choice that word is most likely a slip for.
func Closest(word string, choices []string) (string, bool) {
	const longestWord, mostChoices = 80, 2000 // bound the work on a huge file
	if len(word) > longestWord {
		return "", false
	}
	word = strings.ToLower(word)
	best, bestDistance := "", min(max(len(word)/3, 1), 3)+1
	for _, choice := range choices[:min(len(choices), mostChoices)] {
		if gap := len(choice) - len(word); gap >= bestDistance || -gap >= bestDistance {
			continue
		}
		lower := strings.ToLower(choice)
		distance := levenshtein.ComputeDistance(word, lower)
		if distance == 2 && swapped(word, lower) {
			distance = 1
		}
		if distance < bestDistance && distance < len(word) {
			best, bestDistance = choice, distance
		}
	}
	return best, best != ""
}

// swapped reports whether a is b with two neighbouring letters exchanged.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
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
