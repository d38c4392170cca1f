package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/store/atomicfile"
	"github.com/instinct/instinct/internal/tool/check"
)

// mend carries out --fix or --diff, and returns the selection as it then is on disk.
func (f lintFlags) mend(s *pack.Selection, skip func(document.Finding) bool, stdout, stderr io.Writer) (*pack.Selection, error) {
	fixed, changes := check.Fix(s, skip)
	if f.diff {
		return s, writeDiffs(stdout, changes)
	}
	for _, change := range changes {
		if err := atomicfile.WriteFile(change.New.Shown, change.New.Data); err != nil {
			return nil, err
		}
		_, _ = fmt.Fprintf(stderr, "%s: fixed %s\n", document.Printable(change.New.Shown), document.Count(change.Fixes, "fault"))
	}
	return fixed, nil
}

// writeDiffs writes what git apply and patch -p1 take.
func writeDiffs(w io.Writer, changes []check.Change) error {
	var out strings.Builder
	for _, change := range changes {
		name := nameFromHere(change.Old.Shown)
		_, hunks, _ := strings.Cut(string(diff.Diff("", asUTF8(change.Old), "", asUTF8(change.New))), "\n@@")
		hunks = "@@" + hunks
		shown := printableLines(hunks)
		if shown == hunks && utf8.Valid(change.Old.Data) {
			fmt.Fprintf(&out, "--- %s\n+++ %s\n%s", headerName("a/"+name), headerName("b/"+name), hunks)
			continue
		}
		// These lines are not the file's bytes, so they go in a comment, which those programs pass over.
		fmt.Fprintf(&out, "# %s is UTF-16 or has control characters, so only --fix can make these changes:\n", document.Printable(name))
		for line := range strings.Lines(shown) {
			out.WriteString("# " + line)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// nameFromHere is a file's path from the current folder, which is where a patch is applied.
func nameFromHere(name string) string {
	here, _ := os.Getwd() // without it, Rel fails
	if rel, err := filepath.Rel(here, name); err == nil {
		name = rel
	}
	return filepath.ToSlash(filepath.Clean(name))
}

// headerName quotes a name as C does, if its end would otherwise be unclear or a terminal would obey it.
func headerName(name string) string {
	if !strings.ContainsAny(name, ` "\`) && document.Printable(name) == name {
		return name
	}
	var quoted strings.Builder
	for _, b := range []byte(name) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	return `"` + quoted.String() + `"`
}

// printableLines is document.Printable, but keeps tabs and the ends of lines.
func printableLines(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("\t\r\n", r) {
			return r
		}
		return []rune(document.Printable(string(r)))[0]
	}, text)
}

func asUTF8(file *pack.File) []byte {
	if utf8.Valid(file.Data) {
		return file.Data
	}
	root, _ := document.Parse(file.Shown, file.Data) // it has been patched, and so can be read
	return []byte(root.Pos.File.Text)
}
