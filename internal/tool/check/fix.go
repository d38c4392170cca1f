package check

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// maxFixRounds bounds how often Fix lints again. A misspelt key hides the slips under it until it is mended.
const maxFixRounds = 32

// Change is a file with its fixes made.
type Change struct {
	Old, New *pack.File
	Fixes    int
}

// Fix makes, in memory, each fix that has exactly one candidate, in the selected files alone. It
// returns the selection as it then is, and the files that changed.
func Fix(s *pack.Selection, skip func(document.Finding) bool) (*pack.Selection, []Change) {
	fixed := &pack.Selection{Pack: s.Pack, Files: slices.Clone(s.Files)}
	counts := make([]int, len(s.Files))
	for range maxFixRounds {
		edits := sureEdits(slices.DeleteFunc(Files(fixed.Pack, fixed.Files), skip))
		var changed []*pack.File
		for i, file := range fixed.Files {
			data, made := patchAllThatFit(file, edits[file.Shown])
			if made == 0 {
				continue
			}
			if next := pack.Parse(file.Path, file.Shown, data); next != nil {
				fixed.Files[i], changed = next, append(changed, next)
				counts[i] += made
			}
		}
		if len(changed) == 0 {
			break
		}
		fixed.Pack = fixed.Pack.With(changed...)
	}
	var changes []Change
	for i, count := range counts {
		if count > 0 {
			changes = append(changes, Change{s.Files[i], fixed.Files[i], count})
		}
	}
	return fixed, changes
}

// sureEdits lists, by file name, the edits that are the only candidate for their place. Two uses of
// one value may each have their own idea of it.
func sureEdits(findings document.Findings) map[string][]document.Edit {
	candidates := map[document.Pos][]document.Edit{}
	var places []document.Pos
	for _, f := range findings {
		for _, edit := range f.Edits() {
			known := candidates[edit.Pos()]
			if known == nil {
				places = append(places, edit.Pos())
			}
			if !slices.ContainsFunc(known, func(e document.Edit) bool { return e.Text() == edit.Text() }) {
				candidates[edit.Pos()] = append(known, edit)
			}
		}
	}
	sure := map[string][]document.Edit{}
	for _, pos := range places {
		if len(candidates[pos]) == 1 {
			sure[pos.FileName()] = append(sure[pos.FileName()], candidates[pos][0])
		}
	}
	return sure
}

// patchAllThatFit leaves out edits that the patcher refuses, such as the second of two that would give
// the same key. Their findings stay.
func patchAllThatFit(file *pack.File, edits []document.Edit) (data []byte, made int) {
	var kept []document.Edit
	var try func(some []document.Edit)
	try = func(some []document.Edit) {
		if patched, err := document.Patch(file.Shown, file.Data, slices.Concat(kept, some)...); err == nil {
			data, kept = patched, append(kept, some...)
		} else if len(some) > 1 {
			try(some[:len(some)/2])
			try(some[len(some)/2:])
		}
	}
	if len(edits) == 0 {
		return nil, 0
	}
	if _, err := document.Patch(file.Shown, file.Data); err == nil { // else no edit can be checked
		try(edits)
	}
	return data, len(kept)
}
