package lsp

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"time"

	"go.lsp.dev/protocol"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/check"
)

const (
	// nearFiles is how many files are linted on a keystroke. A larger pack is linted whole after a pause.
	nearFiles = 24
	pause     = 250 * time.Millisecond
	// maxShown bounds the findings of one file.
	maxShown = 1000
)

// lintNear lints an edited file at once, and with it the files that name it, since a use can show
// a fault that the file alone does not.
func (s *server) lintNear(p *project, b *buffer) {
	if len(p.pack.All()) <= nearFiles {
		s.showAll(p, check.Files(p.pack, p.pack.All()), b.path)
		return
	}
	var near []*pack.File
	if file := p.pack.File(p.pathIn(b.path)); file != nil {
		near = append(near, file)
		id := []byte(file.Root.GetText("id"))
		for _, other := range p.pack.All() {
			if len(id) > 0 && len(near) < nearFiles && other != file && bytes.Contains(other.Data, id) {
				near = append(near, other)
			}
		}
	}
	s.show(p, b.path, byFile(p, check.Files(p.pack, near))[b.path])
	s.lintLater(p)
}

func (s *server) lintAll(p *project) {
	if len(p.pack.All()) <= nearFiles {
		s.showAll(p, check.Files(p.pack, p.pack.All()), "")
	} else {
		s.lintLater(p)
	}
}

// lintLater lints the whole pack after a pause. The editor's messages are handled meanwhile, and
// any change makes the result void.
func (s *server) lintLater(p *project) {
	p.cancelLint()
	snapshot := p.pack
	var timer *time.Timer
	timer = time.AfterFunc(pause, func() {
		var findings document.Findings
		err := survive(func() { findings = check.Files(snapshot, snapshot.All()) })
		s.mu.Lock()
		defer s.mu.Unlock()
		if err != nil {
			_, _ = fmt.Fprintln(s.Log, err)
		} else if p.pending == timer {
			s.showAll(p, findings, "")
		}
	})
	p.pending = timer
}

func (p *project) cancelLint() {
	if p.pending != nil {
		p.pending.Stop()
		p.pending = nil
	}
}

// byFile sorts findings by the path of their file. It leaves out those in built-in files, and in
// broken files of other tools.
func byFile(p *project, findings document.Findings) map[string]document.Findings {
	sorted := map[string]document.Findings{}
	for _, f := range findings {
		if path := f.Pos.FileName(); len(sorted[path]) < maxShown {
			sorted[path] = append(sorted[path], f)
		}
	}
	maps.DeleteFunc(sorted, func(path string, _ document.Findings) bool {
		file := p.pack.File(p.pathIn(path))
		return file == nil || !seemsOurs(path, file)
	})
	return sorted
}

// showAll tells the editor of the edited file, and of each other whose findings have changed.
func (s *server) showAll(p *project, findings document.Findings, edited string) {
	p.cancelLint()
	now := byFile(p, findings)
	paths := slices.Concat(slices.Collect(maps.Keys(now)), slices.Collect(maps.Keys(p.shown)))
	slices.Sort(paths)
	same := func(a, b document.Finding) bool {
		return a.Pos == b.Pos && a.Dead == b.Dead && a.Code == b.Code && a.Text() == b.Text()
	}
	for _, path := range slices.Compact(paths) {
		if path != edited && !slices.EqualFunc(now[path], p.shown[path], same) {
			s.show(p, path, now[path])
		}
	}
	if edited != "" {
		s.show(p, edited, now[edited])
	}
}

func (s *server) show(p *project, path string, findings document.Findings) {
	params := &protocol.PublishDiagnosticsParams{URI: s.uriOf(path), Diagnostics: []protocol.Diagnostic{}}
	if b := s.buffers[path]; b != nil {
		params.Version.Set(b.version)
	}
	for _, f := range findings {
		params.Diagnostics = append(params.Diagnostics, s.diagnostics(f)...)
	}
	p.shown[path] = findings
	if len(findings) == 0 {
		delete(p.shown, path)
	}
	s.notify("textDocument/publishDiagnostics", params)
}

// diagnostics gives a finding and, if it makes something elsewhere dead, a hint that greys that.
func (s *server) diagnostics(f document.Finding) []protocol.Diagnostic {
	d := protocol.Diagnostic{
		Range: s.rangeOf(f.Pos), Severity: protocol.DiagnosticSeverityWarning,
		Code: protocol.String(f.Code), Source: protocol.NewOptional("instinct"), Message: protocol.String(f.Text()),
	}
	if f.Severity == document.Error {
		d.Severity = protocol.DiagnosticSeverityError
	}
	if f.Dead.Size == 0 {
		return []protocol.Diagnostic{d}
	}
	grey := d
	grey.Range, grey.Tags = s.rangeOf(f.Dead), protocol.NewDiagnosticTags(protocol.DiagnosticTagUnnecessary)
	if grey.Range.Start == d.Range.Start {
		return []protocol.Diagnostic{grey}
	}
	grey.Severity = protocol.DiagnosticSeverityHint
	return []protocol.Diagnostic{d, grey}
}

func (s *server) codeAction(params *protocol.CodeActionParams) []protocol.CodeAction {
	actions := []protocol.CodeAction{}
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if only := params.Context.Only; b == nil || s.projectOf(b) == nil || len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
		return actions
	}
	for _, f := range s.projectOf(b).shown[b.path] {
		if at := s.rangeOf(f.Pos); isBefore(at.End, params.Range.Start) || isBefore(params.Range.End, at.Start) {
			continue
		}
		for _, edit := range f.Edits() {
			if splices, err := document.Splices(f.Pos.File, edit); err == nil {
				actions = append(actions, protocol.CodeAction{
					Title: "Change to " + edit.Text(), Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(len(f.Edits()) == 1),
					Diagnostics: s.diagnostics(f)[:1], Edit: s.workspaceEdit(splices),
				})
			}
		}
	}
	return actions
}

func isBefore(a, b protocol.Position) bool {
	return a.Line < b.Line || a.Line == b.Line && a.Character < b.Character
}
