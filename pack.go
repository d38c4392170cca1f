package instinct

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
)

// Pack is a folder of programs, species, creatures and other files, read into
// memory. Where a *Pack is asked for, nil is one with no files.
type Pack pack.Pack

// Load reads every JSON and YAML file under fsys, and leaves alone those that
// are not Instinct's. The error is a [Findings] that lists every file that
// could not be read; the pack is returned even so, and holds the rest.
// Faults that take a vocabulary to see are found by [Vocabulary.Compile].
func Load(fsys fs.FS) (*Pack, error) {
	p := pack.Load(fsys, "")
	return (*Pack)(p), failure(p.Findings())
}

func (p *Pack) inner() *pack.Pack {
	if p == nil {
		return pack.New()
	}
	return (*pack.Pack)(p)
}

// Lint checks, with their default params, all the pack's programs that name this
// vocabulary, and returns every error and warning. Files that could not be read
// are among them. Warnings that a comment in the file accepts are not.
func (v *Vocabulary[A]) Lint(p *Pack) Findings {
	l := lint.New(p.inner())
	l.Programs(v.inner().Catalog())
	return document.Export[Findings](l.Findings())
}

// Finding is one fault in a file.
type Finding struct {
	// Code names the rule, such as "UnknownAction".
	Code string `json:"code"`
	// Severity is "error" or "warning".
	Severity string `json:"severity"`
	// File, Line and Column are its place. Both count from 1, columns in
	// characters. They are 0 for a value that came from Go code.
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Message gives the cause and, where one is known, the likely fix.
	Message string `json:"message"`
}

// String gives the finding on one line, starting with file:line:column.
func (f Finding) String() string {
	pos := document.Pos{File: &document.File{Name: f.File}, Line: int32(f.Line), Column: int32(f.Column)}
	return document.Finding{Pos: pos, Severity: document.Severity(f.Severity), Code: f.Code, Message: f.Message}.String()
}

// Findings is a list of faults in file order. Errors from loading, compiling
// and tuning are of this type; get at it with errors.As.
type Findings []Finding

// Error lists the findings, one to a line.
func (fs Findings) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}

// HasErrors reports whether any finding is an error, and not just a warning.
func (fs Findings) HasErrors() bool {
	return slices.ContainsFunc(fs, func(f Finding) bool { return f.Severity == string(document.Error) })
}

// failure returns the findings as an error, or nil if none is an error.
func failure(findings document.Findings) error {
	if !findings.HasErrors() {
		return nil
	}
	return document.Export[Findings](findings)
}
