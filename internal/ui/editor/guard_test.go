package editor

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const setName = "'ops': [{'op': 'set', 'path': ['name'], 'value': 'Changed'}]"

func TestWritingNeedsTheSecretAndWatchingDoesNot(t *testing.T) {
	s := open(t, gate, scenarioFile)
	body := strings.ReplaceAll(s.on(treeFile, setName), "'", `"`)
	for _, base := range []string{"/", "/edit/stale/", "/edit/" + strings.ToLower(s.secret) + "/"} {
		for name := range s.calls() {
			if w := s.request(http.MethodPost, base+"api/edit/"+name, body); w.Code < 400 {
				t.Errorf("%s under %s: got %d", name, base, w.Code)
			}
		}
		for _, route := range []string{"", "js/main.js", "api/frame", "api/export"} {
			if w := s.request(http.MethodGet, base+route, ""); w.Code != http.StatusOK || strings.Contains(w.Body.String(), s.secret) {
				t.Errorf("%s%s: got %d, or the secret", base, route, w.Code)
			}
		}
	}
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://localhost"+s.Path()+"api/edit/edit", strings.NewReader(body))
	r.Header.Set("Origin", "http://other.example")
	s.Handler().ServeHTTP(w, r)
	if w.Code != http.StatusForbidden {
		t.Errorf("from another site: got %d", w.Code)
	}
	s.holds(treeFile, gate[treeFile])
	if other := open(t, gate, scenarioFile); other.secret == s.secret {
		t.Error("two starts have one secret")
	}
}

func TestOnlyThePacksOwnDocumentsAreWritten(t *testing.T) {
	s := open(t, gate, scenarioFile)
	const ours = "format: instinct/test\ncases: []\n"
	for _, name := range []string{"../outside/a.yaml", ".git/a.yaml", "node_modules/a.yaml", "notes.txt"} {
		s.put(name, ours)
	}
	s.put("compose.yaml", "services: {}\n")
	links := map[string]string{"out.yaml": "../outside/a.yaml", "tests": "../outside", "hidden.yaml": ".git/a.yaml", "txt.yaml": "notes.txt", "loose.yaml": "../new.yaml"}
	for name, target := range links {
		if err := os.Symlink(target, filepath.Join(s.dir, name)); err != nil {
			t.Skip("this system has no links:", err)
		}
	}
	before := s.everything()
	for _, name := range []string{
		"../outside/a.yaml", filepath.Join(s.dir, "../outside/a.yaml"), "behaviors/../../outside/a.yaml", `..\outside\a.yaml`, "",
		".git/a.yaml", "node_modules/a.yaml", "notes.txt", "out.yaml", "tests/a.yaml", "tests/new.yaml", "hidden.yaml", "txt.yaml", "loose.yaml",
	} {
		for _, c := range []change{{name, []byte(ours), []byte(ours + "# more\n")}, {name, nil, []byte(ours)}, {name, []byte(ours), nil}} {
			if s.folder.write([]change{c}) == nil {
				t.Errorf("%q was written", name)
			}
		}
	}
	s.refuses("edit", s.on("out.yaml", setName), "is a link")
	s.refuses("edit", "{'file': 'compose.yaml', "+setName+"}", "no file")
	s.refuses("edit", "{'new': {'kind': 'scenario', 'world': 'combat', 'id': '../../a'}}", "an id is")
	s.refuses("edit", s.on(creatureFile, "'ops': [{'op': 'set', 'path': ['format'], 'value': 'other'}]"), "no longer")
	s.refuses("keep", "{'agent': 'guard'}", "is a link")
	if !maps.Equal(before, s.everything()) {
		t.Error("a file was changed")
	}
}

func TestAFileThatChangedOnDiskIsNeverOverwritten(t *testing.T) {
	s := open(t, gate, scenarioFile)
	stale := s.on(treeFile, setName)
	s.put(treeFile, gate[treeFile]+"# mine\n")
	s.refuses("edit", stale, "changed on disk")

	s.call("edit", s.on(treeFile, setName), nil)
	edited := s.text(treeFile)
	s.put(treeFile, edited+"# more\n")
	s.refuses("undo", "{}", "changed on disk")
	s.holds(treeFile, edited+"# more\n")

	s.put("scenarios/taken.yaml", "not: ours\n")
	s.refuses("edit", "{'new': {'kind': 'scenario', 'world': 'combat', 'id': 'taken'}}", "exists already")

	must(t, os.Chmod(filepath.Join(s.dir, creatureFile), 0o444))
	s.refuses("edit", s.on(creatureFile, setName), "read-only")
}

func TestBadRequestsAreRefused(t *testing.T) {
	s := open(t, gate, scenarioFile)
	before := s.everything()
	for _, file := range []string{treeFile, creatureFile} {
		for _, o := range []string{
			"{'op': 'burn'}", "{'op': 'set', 'path': ['id']}", "{'op': 'set', 'path': [null], 'value': 1}", "{'op': 'delete', 'path': []}",
			"{'op': 'delete', 'path': ['root', 'selector', -1]}", "{'op': 'insert', 'path': [3, 4], 'value': 1}", "{'op': 'rekey', 'path': [], 'name': 'a'}",
			"{'op': 'move', 'path': ['root'], 'to': ['root', 'selector', 0]}", "{'op': 'move', 'path': ['id']}", "{'op': 'set', 'path': [], 'value': 1}",
		} {
			s.refuses("edit", s.on(file, "'ops': ["+o+"]"), "")
		}
	}
	s.refuses("undo", "{}", "no such edit")
	s.refuses("compare", "{}", "no earlier version")
	s.refuses("keep", "{'agent': 'nobody'}", "no decision")
	s.refuses("play", "{'file': '"+treeFile+"'}", "not a scenario")
	if !maps.Equal(before, s.everything()) {
		t.Error("a file was changed")
	}
}
