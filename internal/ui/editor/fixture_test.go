package editor

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/ui/studio"
)

const (
	treeFile     = "behaviors/watch.yaml"
	creatureFile = "creatures/guard.yaml"
	scenarioFile = "scenarios/gate.yaml"
)

var gate = map[string]string{
	treeFile: `# The gate's watch.
format: instinct/behavior
id: watch
vocabulary: combat
kind: bt
params:
  alarm_m: {default: 5, unit: m, min: 0}
root:
  selector:
    # Too near.
    - name: Shout
      sequence:
        - cond: enemy_in_range(self.alarm_m) # by sight
        - wait_s: 30
    - act: {do: idle}
`,
	"creatures/base.yaml": `format: instinct/creature
id: base
abstract: true
tags: [a, b]
stats: {max_hp: 300, move_speed: 4}
abilities: [{id: club, damage: 5}, {id: kick, damage: 1}]
reactions: [{event: pull, steps: [{do: say, text: Halt}]}]
ai: {behavior_tree: watch, params: {alarm_m: 6}}
`,
	creatureFile: "format: instinct/creature\nid: guard\nextends: base\n",
	scenarioFile: `format: instinct/scenario
world: combat
duration_s: 30
spawns: [{creature: guard, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [1, 0], speed: 1}]
`,
}

// session is an editor on a pack of its own.
type session struct {
	*testing.T
	*Server
	dir string
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open writes a pack, and plays one of its files or a built-in scenario.
func open(t *testing.T, files map[string]string, name string) *session {
	s := &session{T: t, dir: filepath.Join(t.TempDir(), "pack")}
	must(t, os.Mkdir(s.dir, 0o777))
	for file, text := range files {
		s.put(file, text)
	}
	if files[name] != "" {
		name = filepath.Join(s.dir, name)
	}
	config := studio.Config{Name: name, Pack: s.dir, Workers: 1}
	first, findings, err := studio.New(config)
	if first == nil {
		t.Fatal(findings, err)
	}
	s.Server = New(first, Config{Dir: s.dir, Studio: config, Start: func(context.Context, *studio.Studio) {}})
	t.Cleanup(s.Close)
	return s
}

func (s *session) put(name, text string) {
	must(s, os.MkdirAll(filepath.Dir(filepath.Join(s.dir, name)), 0o777))
	must(s, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o666))
}

func (s *session) text(name string) string {
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	must(s, err)
	return string(data)
}

// everything is the text of each file in the pack and beside it.
func (s *session) everything() map[string]string {
	files := map[string]string{}
	must(s, filepath.WalkDir(filepath.Dir(s.dir), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(name)
			files[name] = string(data)
		}
		return err
	}))
	return files
}

func (s *session) request(method, url, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.Handler().ServeHTTP(w, httptest.NewRequest(method, "http://localhost"+url, strings.NewReader(body)))
	return w
}

// try makes a call, whose request is JSON with ' for ". It returns the refusal, if any.
func (s *session) try(name, request string, answer any) *refusal {
	s.Helper()
	w := s.request(http.MethodPost, s.Path()+"api/edit/"+name, strings.ReplaceAll(request, "'", `"`))
	var refused *refusal
	if w.Code != http.StatusOK {
		answer = &refused
	}
	if answer != nil {
		must(s, json.NewDecoder(bytes.NewReader(w.Body.Bytes())).Decode(answer))
	}
	return refused
}

func (s *session) call(name, request string, answer any) {
	s.Helper()
	if refused := s.try(name, request, answer); refused != nil {
		s.Fatalf("%s %s: %+v", name, request, refused)
	}
}

func (s *session) describe(file string) *description {
	s.Helper()
	var o overview
	s.call("open", "{'file': '"+file+"'}", &o)
	return o.Open
}

// on starts a request about a file as it is now.
func (s *session) on(file, rest string) string {
	s.Helper()
	return "{'file': '" + file + "', 'version': '" + s.describe(file).Version + "', " + rest + "}"
}

func (s *session) edit(file, ops string) {
	s.Helper()
	s.call("edit", s.on(file, "'label': 'test', 'ops': ["+ops+"]"), nil)
}

func (s *session) refuses(name, request, reason string) refusal {
	s.Helper()
	refused := s.try(name, request, nil)
	if refused == nil || !strings.Contains(refused.Reason, reason) {
		s.Fatalf("%s %s: got %+v, want a refusal with %q", name, request, refused, reason)
	}
	return *refused
}

func (s *session) holds(file, want string) {
	s.Helper()
	if got := s.text(file); got != want {
		s.Errorf("%s holds\n%s\nand not\n%s", file, got, want)
	}
}
