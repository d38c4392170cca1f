package lsp

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// project is a pack as the editor has it: the files on disk, with the open buffers in their place.
// Its files are shown under their full paths.
type project struct {
	dir  string
	pack *pack.Pack
	// shown is what the editor was last told of each file that has findings.
	shown   map[string]document.Findings
	pending *time.Timer // the lint of the whole pack that is due, or under way
}

func (p *project) pathIn(path string) string {
	rel, _ := filepath.Rel(p.dir, path) // both are absolute
	return filepath.ToSlash(rel)
}

func within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// packOf is the folder of a file's pack: the one above its conventional folder, else the editor's
// workspace, else its own folder.
func (s *server) packOf(path string) string {
	if s.Pack != "" && within(s.Pack, path) {
		return s.Pack
	}
	if dir, found := pack.Above(path); found {
		return dir
	}
	nearest := ""
	for _, folder := range s.folders {
		if within(folder, path) && len(folder) > len(nearest) {
			nearest = folder
		}
	}
	if nearest == "" {
		return filepath.Dir(path)
	}
	return nearest
}

// ourWords are what only Instinct's files say.
var ourWords = regexp.MustCompile(`instinct/|speeeecies/|kind["']?\s*:\s*["']?(bt|fsm)\b`)

// seemsOurs tells a broken file of ours from another tool's, which the editor sends us too.
func seemsOurs(path string, file *pack.File) bool {
	_, conventional := pack.Above(path)
	return file.Format != "" || conventional || ourWords.Match(file.Data)
}

// projectOf returns the project that has a buffer's file, or nil if the file is not Instinct's.
func (s *server) projectOf(b *buffer) *project { return s.projects[s.packOf(b.path)] }

// reload reads a project's folder again. Only files that have changed are parsed.
func (s *server) reload(p *project) {
	open := map[*buffer]*pack.File{}
	for _, b := range s.buffers {
		if s.projectOf(b) == p {
			open[b] = p.parse(b)
		}
	}
	p.pack = p.pack.Reload(os.DirFS(p.dir), p.dir, func(name string) bool {
		path := filepath.Join(p.dir, filepath.FromSlash(name))
		return s.buffers[path] == nil && s.packOf(path) == p.dir
	})
	for b, file := range open {
		p.put(b, file)
	}
}

func (p *project) parse(b *buffer) *pack.File {
	if old := p.pack.File(p.pathIn(b.path)); old != nil && string(old.Data) == b.text {
		return old
	}
	return pack.Parse(p.pathIn(b.path), b.path, []byte(b.text))
}

// put takes a buffer's text into the pack. Its file is nil if the text is not Instinct's.
func (p *project) put(b *buffer, file *pack.File) {
	if file == nil {
		p.pack = pack.New(slices.DeleteFunc(slices.Clone(p.pack.All()), func(f *pack.File) bool { return f.Path == p.pathIn(b.path) })...)
		return
	}
	p.pack = p.pack.With(file)
	if file.Root != nil {
		b.lastRead = file.Root
	}
}

// edited brings a buffer's project up to date, and tells the editor what follows. A pack is
// loaded only once a file of ours is open in it.
func (s *server) edited(b *buffer, rereadFolder bool) {
	p, isLoaded := s.projects[s.packOf(b.path)]
	if !isLoaded {
		p = &project{dir: s.packOf(b.path), pack: pack.New(), shown: map[string]document.Findings{}}
	}
	file := p.parse(b)
	if p.pack.File(p.pathIn(b.path)) == nil && (file == nil || !seemsOurs(b.path, file)) {
		return
	}
	s.projects[p.dir] = p
	p.put(b, file)
	if rereadFolder || !isLoaded {
		s.reload(p)
	}
	s.lintNear(p, b)
}

func (s *server) didOpen(params *protocol.DidOpenTextDocumentParams) {
	item := params.TextDocument
	if path := pathOf(item.URI); document.IsDocument(path) {
		s.buffers[path] = &buffer{uri: item.URI, path: path, version: item.Version, text: item.Text}
		s.edited(s.buffers[path], true)
	}
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) {
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return
	}
	b.version = params.TextDocument.Version
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			b.text = change.Text
		case *protocol.TextDocumentContentChangePartial:
			start, end := offsetOf(b.text, change.Range.Start), offsetOf(b.text, change.Range.End)
			b.text = strings.Join([]string{b.text[:start], change.Text, b.text[max(start, end):]}, "")
		}
	}
	s.edited(b, false)
}

// didSave reads the folder again, for the sake of editors that do not watch files.
func (s *server) didSave(params *protocol.DidSaveTextDocumentParams) {
	if b := s.buffers[pathOf(params.TextDocument.URI)]; b != nil {
		s.edited(b, true)
	}
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) {
	path := pathOf(params.TextDocument.URI)
	delete(s.buffers, path)
	s.changedOnDisk(path)
}

func (s *server) didChangeWatchedFiles(params *protocol.DidChangeWatchedFilesParams) {
	var paths []string
	for _, change := range params.Changes {
		paths = append(paths, pathOf(change.URI))
	}
	s.changedOnDisk(paths...)
}

func (s *server) changedOnDisk(paths ...string) {
	for _, p := range s.projects {
		if slices.ContainsFunc(paths, func(path string) bool { return within(p.dir, path) }) {
			before := p.pack
			s.reload(p)
			if !slices.Equal(before.All(), p.pack.All()) {
				s.lintAll(p)
			}
		}
	}
}
