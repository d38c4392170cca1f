package symbols

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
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
	case s.Kind == program.ParamName && slices.Contains(x.CatalogOf(s.Spot).ReadsParams, s.Name):
		return fmt.Errorf("the host's code reads the param %q by its name", s.Name)
	case len(declarations(same)) == 0:
		return fmt.Errorf("nothing declares the %s %q", s.Kind, s.Name)
	}
	for _, file := range x.Pack.All() {
		if file.Root == nil && bytes.Contains(file.Data, []byte(s.Name)) {
			return fmt.Errorf("%s may name %q too, but cannot be read; mend it first", file.Path, s.Name)
		}
	}
	return nil
}

// Rename gives the changes that rename a thing throughout the pack. It lints the result, and refuses
// a name that would bring an error or take another thing's place.
func (x *Index) Rename(s *Symbol, name string) ([]document.Splice, error) {
	if err := x.CanRename(s); err != nil || name == s.Name {
		return nil, err
	}
	if name == "" || name != strings.TrimSpace(name) {
		return nil, fmt.Errorf("%q is not a name", name)
	}
	if s.Kind == program.ParamName && x.CatalogOf(s.Spot).Sensor("self."+name) != nil {
		return nil, fmt.Errorf("a param %q would hide the sensor self.%[1]s", name)
	}
	same := x.Same(s)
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
		if len(declarations(after.Same(now))) > len(declarations(x.Same(s))) {
			return fmt.Errorf("there is already a %s %q", s.Kind, name)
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
