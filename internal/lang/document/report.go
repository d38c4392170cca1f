package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// maxErrors is how many errors a report lists for one file.
const maxErrors = 10_000

// Report collects findings. Its zero value is ready to use.
type Report struct {
	list     []*Finding
	errors   int
	warnings int
	seen     map[findingKey]bool
	listed   map[*File]int // errors
	searched int           // choices that suggestions have been through
}

type findingKey struct {
	pos           Pos
	code, message string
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

// discarded stands for the report of a finding that is not kept, so that no
// search is spent on its fix.
var discarded = &Report{searched: searchBudget + 1}

func (r *Report) add(f Finding) *Finding {
	if f.Severity == Error {
		r.errors++
	} else {
		r.warnings++
	}
	f.report = discarded
	if r.admits(&f) {
		f.report, r.list = r, append(r.list, &f)
	}
	return &f
}

// admits keeps out repeats, and the errors of a file that has too many.
func (r *Report) admits(f *Finding) bool {
	if r.seen == nil {
		r.seen, r.listed = map[findingKey]bool{}, map[*File]int{}
	}
	key := findingKey{f.Pos, f.Code, f.Message}
	if f.Pos.Line > 0 && f.Code != "ValueOutOfRange" && strings.HasSuffix(f.Code, "OutOfRange") {
		key.message = "" // a param's value is one fault, however many fields it fills
	}
	if r.seen[key] {
		return false
	}
	if f.Severity == Error && f.Pos.Line > 0 && f.Code != "LimitExceeded" {
		r.listed[f.Pos.File]++
		if r.listed[f.Pos.File] == maxErrors+1 {
			r.Error(Pos{File: f.Pos.File, Line: 1, Column: 1}, "LimitExceeded", "the file has more than %d errors, and the rest are not listed", maxErrors)
		}
		if r.listed[f.Pos.File] > maxErrors {
			return false
		}
	}
	r.seen[key] = true
	return true
}

// Errors counts the errors added so far, repeats included. Compared before
// and after a step, it tells whether that step went well.
func (r *Report) Errors() int { return r.errors }

// Warnings counts the warnings that were added, with any repeats.
func (r *Report) Warnings() int { return r.warnings }

// During returns the findings that a step adds, so that a caller who knows more can give a better fix.
func (r *Report) During(step func()) []*Finding {
	before := len(r.list)
	step()
	return r.list[before:]
}

// HasErrors reports whether any error was added.
func (r *Report) HasErrors() bool { return r.errors > 0 }

// Findings returns what was added, in file order and each once.
func (r *Report) Findings() Findings {
	all := slices.Grow(Findings(nil), len(r.list))
	for i, f := range r.list {
		all = append(all, *f)
		all[i].report = nil
	}
	order := func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Pos.FileName(), b.Pos.FileName()), cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message))
	}
	slices.SortStableFunc(all, order)
	return slices.CompactFunc(all, func(a, b Finding) bool { return order(a, b) == 0 })
}
