package main

import (
	"fmt"
	"io"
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
		if err := replaceFile(change.New.Shown, change.New.Data); err != nil {
			return nil, err
		}
		_, _ = fmt.Fprintf(stderr, "%s: fixed %s\n", document.Printable(change.New.Shown), counted(change.Fixes, "fault"))
	}
	return fixed, nil
}

func replaceFile(name string, data []byte) error {
	file, err := atomicfile.Create(name)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Commit()
}

func writeDiffs(w io.Writer, changes []check.Change) error {
	var out strings.Builder
	for _, change := range changes {
		name := filepath.ToSlash(change.Old.Shown)
		for _, r := range string(diff.Diff(name, asUTF8(change.Old), name, asUTF8(change.New))) {
			if strings.ContainsRune("\t\r\n", r) { // patch needs these as they are
				out.WriteRune(r)
			} else {
				out.WriteString(document.Printable(string(r)))
			}
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func asUTF8(file *pack.File) []byte {
	if utf8.Valid(file.Data) {
		return file.Data
	}
	root, _ := document.Parse(file.Shown, file.Data) // it has been patched, and so can be read
	return []byte(root.Pos.File.Text)
}
