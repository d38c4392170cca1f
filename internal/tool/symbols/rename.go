package symbols

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/check"
)

// hostsNames are the kinds that a host's code knows by name, so that files alone cannot rename them.
var hostsNames = []string{program.ActionName, program.SensorName, program.VocabularyName, program.BoardName}

// CanRename says why the thing that s names cannot be renamed, or gives nil.
func (x *Index) CanRename(s *Symbol) error {
	same := x.Same(s)
	switch {
	case slices.Contains(hostsNames, s.Kind):
		return fmt.Errorf("the host's code knows the %s %q by its name", s.Kind, s.Name)
	case s.Kind == "agent":
		return fmt.Errorf("the id %q may also be a part of numbered ids, and of paths into the summary", s.Name)
	case wholeFiles(s.Kind) && s.Kind != program.ProgramName:
		return fmt.Errorf("agents take their ids from the %s %q, so scripts and claims would break", s.Kind, s.Name)
	case slices.ContainsFunc(same, func(other *Symbol) bool { return other.Spot.Scope.File.BuiltIn }):
		return fmt.Errorf("the %s %q belongs to a built-in file", s.Kind, s.Name)
	case slices.ContainsFunc(same, func(other *Symbol) bool { return slices.Contains(other.words, s.Name) }):
		return fmt.Errorf("the name %q has a meaning of its own", s.Name)
	case s.Kind == program.ParamName && slices.Contains(x.CatalogOf(s.Spot).ReadsParams, s.Name):
		return fmt.Errorf("the host's code reads the param %q by its name", s.Name)
	}
	if broken := x.brokenFileNear(s); broken != nil {
		return fmt.Errorf("%s cannot be read, and may have a part in the %s %q; mend it first", broken.Path, s.Kind, s.Name)
	}
	if len(declarations(same)) == 0 {
		return fmt.Errorf("nothing declares the %s %q", s.Kind, s.Name)
	}
	return nil
}

// brokenFileNear finds a file that cannot be parsed, and that has the name or is used by a file that has.
func (x *Index) brokenFileNear(s *Symbol) *pack.File {
	word := regexp.MustCompile(`(^|[^\pL\d_])` + regexp.QuoteMeta(strings.ToValidUTF8(s.Name, "")) + `($|[^\pL\d_])`)
	for _, file := range x.Pack.All() {
		if file.Root == nil && word.Match(bytes.ReplaceAll(file.Data, []byte{0}, nil)) { // UTF-16 has zeros between its letters
			return file
		}
	}
	for _, f := range x.Files() {
		if !slices.ContainsFunc(f.Symbols, s.isLike) {
			continue
		}
		for _, scope := range x.fileReach(f) {
			for _, use := range scope.symbols {
				if broken := x.Pack.BrokenFileOf("id", use.Name); broken != nil && use.Role == shape.Uses {
					return broken
				}
			}
		}
	}
	return nil
}

// checkFree says why the symbols of one thing cannot take a name, or gives nil.
func (x *Index) checkFree(same []*Symbol, name string) error {
	s := same[0]
	_, isRef := program.ParamRef(name)
	switch {
	case name == "" || isRef || name != strings.TrimSpace(name) || name != document.Printable(name):
		return fmt.Errorf("%q is not a name", name)
	case s.Kind == program.ParamName && x.CatalogOf(s.Spot).Sensor("self."+name) != nil:
		return fmt.Errorf("a param %q would hide the sensor self.%[1]s", name)
	}
	for _, other := range same {
		switch scope := other.Spot.Scope; {
		case slices.Contains(other.words, name):
			return fmt.Errorf("%q has a meaning of its own, so no %s can have that name", name, s.Kind)
		case s.Kind == program.ProgramName && x.program(scope, name) != nil,
			len(x.declaredInReach(scope, &Symbol{Kind: s.Kind, Name: name})) > 0:
			return taken(s.Kind, name)
		}
	}
	return nil
}

func taken(kind, name string) error {
	return fmt.Errorf("another %s is already called %q", kind, name)
}

// Rename gives the changes that rename a thing throughout the pack. It lints the result, and refuses
// a name that would bring an error or take another thing's place.
func (x *Index) Rename(s *Symbol, name string) ([]document.Splice, error) {
	if err := x.CanRename(s); err != nil || name == s.Name {
		return nil, err
	}
	same := x.Same(s)
	if err := x.checkFree(same, name); err != nil {
		return nil, err
	}
	edits := map[*File][]document.Edit{}
	seen := map[document.Pos]bool{} // an alias repeats a place
	for _, other := range same {
		if f := other.Spot.Scope.File; !seen[other.Pos] {
			edits[f], seen[other.Pos] = append(edits[f], document.Respell(other.Pos, name)), true
		}
	}
	var splices []document.Splice
	var changed []*pack.File
	for _, f := range x.Files() {
		if edits[f] == nil {
			continue
		}
		own, err := document.Splices(f.Root.Pos.File, edits[f]...)
		if err != nil {
			return nil, err
		}
		data, _ := document.Patch(f.Shown, f.Data, edits[f]...) // it makes the same splices
		splices, changed = append(splices, own...), append(changed, pack.Parse(f.Path, f.Shown, data))
	}
	return splices, x.checkRenamed(x.Pack.With(changed...), s, name)
}

func (x *Index) checkRenamed(renamed *pack.Pack, s *Symbol, name string) error {
	after, old := New(renamed), s.Spot.Scope.File
	if f := after.File(renamed.File(old.Path)); f != nil && len(f.Symbols) == len(old.Symbols) {
		now := f.Symbols[slices.Index(old.Symbols, s)]
		if len(after.Same(now)) > len(x.Same(s)) { // as when a claim would now mean two creatures' abilities
			return taken(s.Kind, name)
		}
	}
	type fault struct{ file, code string }
	known := map[fault]int{}
	for _, f := range check.Files(x.Pack, x.Pack.All()) {
		known[fault{f.Pos.FileName(), f.Code}]++
	}
	for _, f := range check.Files(renamed, renamed.All()) {
		key := fault{f.Pos.FileName(), f.Code}
		known[key]--
		if known[key] < 0 && f.Severity == document.Error {
			return fmt.Errorf("that name would bring an error at %s: %s", f.Pos, f.Message)
		}
	}
	return nil
}
