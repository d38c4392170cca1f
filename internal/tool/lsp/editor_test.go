package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

type object = map[string]any

// editor drives a server as a client would, in JSON, but with no stream between them.
type editor struct {
	testing.TB
	server *server
	dir    string
	texts  map[string]string
	shown  map[string][]diagnostic
}

type diagnostic struct {
	Range         protocol.Range
	Code, Message string
	Tags          []int
}

type edits struct {
	Changes map[uri.URI][]protocol.TextEdit
}

func newEditor(t testing.TB, more ...txtar.File) *editor {
	archive, err := txtar.ParseFile("testdata/pack.txtar")
	if err != nil {
		t.Fatal(err)
	}
	archive.Files = append(archive.Files, more...)
	e := &editor{TB: t, dir: filepath.Join(t.TempDir(), "a pack é"), texts: map[string]string{}, shown: map[string][]diagnostic{}}
	if err := txtar.Write(archive, e.dir); err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.Files {
		e.texts[f.Name] = string(f.Data)
	}
	e.server = newServer(Options{Log: os.Stderr})
	e.server.notify = func(_ string, params any) {
		var published struct {
			URI         uri.URI
			Diagnostics []diagnostic
		}
		e.decode(encode(params), &published)
		e.shown[e.nameOf(published.URI)] = published.Diagnostics
	}
	t.Cleanup(func() { e.server.stop() })
	e.send("initialize", object{"rootUri": uri.File(e.dir), "capabilities": object{}}, nil)
	return e
}

func (e *editor) decode(data []byte, into any) {
	if err := json.Unmarshal(data, into); err != nil {
		e.Fatal(err)
	}
}

func (e *editor) nameOf(u uri.URI) string {
	name, _ := filepath.Rel(e.dir, u.FsPath())
	return filepath.ToSlash(name)
}

func (e *editor) document(name string) object {
	return object{"uri": uri.File(filepath.Join(e.dir, name))}
}

func (e *editor) try(method string, params object, result any) error {
	data, _ := json.Marshal(params)
	answer, err := e.server.dispatch(method, data)
	if err == nil && result != nil {
		e.decode(answer, result)
	}
	return err
}

func (e *editor) send(method string, params object, result any) {
	e.Helper()
	if err := e.try(method, params, result); err != nil {
		e.Fatalf("%s %v: %v", method, params, err)
	}
}

// write opens a file if need be, and gives it a text.
func (e *editor) write(name, text string) {
	e.Helper()
	if e.server.buffers[filepath.Join(e.dir, name)] == nil {
		item := e.document(name)
		item["text"] = e.texts[name]
		e.send("textDocument/didOpen", object{"textDocument": item}, nil)
	}
	e.texts[name] = text
	e.send("textDocument/didChange", object{"textDocument": e.document(name), "contentChanges": []object{{"text": text}}}, nil)
}

// at opens a file, and gives the place of the ‸ in a piece of its text.
func (e *editor) at(name, piece string) object {
	e.Helper()
	e.write(name, e.texts[name])
	start := strings.Index(e.texts[name], strings.Replace(piece, "‸", "", 1))
	if start < 0 {
		e.Fatalf("%s has no %q", name, piece)
	}
	return e.atOffset(name, start+strings.Index(piece, "‸"))
}

func (e *editor) atOffset(name string, offset int) object {
	lines := strings.Split(e.texts[name][:offset], "\n")
	return object{"textDocument": e.document(name), "position": object{"line": len(lines) - 1, "character": utf16Length(lines[len(lines)-1])}}
}

func (e *editor) textIn(name string, r protocol.Range) string {
	return e.texts[name][offsetOf(e.texts[name], r.Start):offsetOf(e.texts[name], r.End)]
}

func (e *editor) apply(edit edits) {
	for file, changes := range edit.Changes {
		text := e.texts[e.nameOf(file)]
		for _, change := range slices.Backward(changes) {
			text = text[:offsetOf(text, change.Range.Start)] + change.NewText + text[offsetOf(text, change.Range.End):]
		}
		e.write(e.nameOf(file), text)
	}
}

// findings lists all that is shown, each as its file, its code and the text that it marks.
func (e *editor) findings() string {
	e.server.mu.Lock() // the lint after a pause shows its findings under this
	defer e.server.mu.Unlock()
	var lines []string
	for name, shown := range e.shown {
		for _, d := range shown {
			lines = append(lines, fmt.Sprintf("%s %s%s %s", name, d.Code, strings.Repeat(" grey", len(d.Tags)), e.textIn(name, d.Range)))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
