package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

const (
	vole  = "behaviors/vole.yaml"
	owl   = "behaviors/owl.yaml"
	roam  = "behaviors/roam.json"
	drake = "creatures/drake.yaml"
)

func (e *editor) replace(name, old, replacement string) {
	e.write(name, strings.Replace(e.texts[name], old, replacement, 1))
}

func (e *editor) expectFindings(want string) {
	e.Helper()
	if got := e.findings(); got != want {
		e.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestFindingsFollowUnsavedTextAcrossThePack(t *testing.T) {
	e := newEditor(t)
	e.replace(vole, "threat_m <", "thraet_m <")
	e.expectFindings("behaviors/vole.yaml BadExpression thraet_m")

	var actions []struct{ Edit edits }
	e.send("textDocument/codeAction", object{"textDocument": e.document(vole), "range": e.shown[vole][0].Range, "context": object{}}, &actions)
	e.apply(actions[0].Edit)
	e.expectFindings("")

	e.replace(roam, `"roam"`, `"stroll"`)
	e.expectFindings("behaviors/vole.yaml BtUnresolvedSubtree roam")
	e.send("textDocument/didClose", object{"textDocument": e.document(roam)}, nil)
	e.expectFindings("")

	if err := os.Remove(filepath.Join(e.dir, owl)); err != nil {
		t.Fatal(err)
	}
	e.send("workspace/didChangeWatchedFiles", object{"changes": []object{e.document(owl)}}, nil)
	e.expectFindings("tests/owl.yaml UnknownProgram owl")
}

func TestOtherToolsFilesGetNoFindings(t *testing.T) {
	e := newEditor(t)
	e.write(vole, e.texts[vole])
	e.write("package.json", `{"name": `)
	e.expectFindings("")
}

func TestDeadBranchesAreGrey(t *testing.T) {
	e := newEditor(t)
	e.write("behaviors/new.yaml", "\ufeff{id: new, kind: bt, root: {selector: [{do: idle}, {do: flee}, {do: wander}]}}")
	e.expectFindings("behaviors/new.yaml BtUnreachableAfterDurative grey {do: flee}, {do: wander}")
}

// manyFiles makes species that each tune a program of their own, with one subtree that all share.
func manyFiles(count int) []txtar.File {
	archive, _ := txtar.ParseFile("testdata/pack.txtar")
	var files []txtar.File
	for i := range count / 2 {
		id := fmt.Sprintf("mouse%d", i)
		files = append(files,
			txtar.File{Name: "behaviors/" + id + ".yaml", Data: []byte(strings.Replace(string(archive.Files[0].Data), "vole", id, 1))},
			txtar.File{Name: "species/" + id + "/species.yaml", Data: []byte(strings.Replace(string(archive.Files[3].Data), "vole", id, 1))})
	}
	return files
}

func TestALargePackIsLintedWholeAfterAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newEditor(t, manyFiles(2*nearFiles)...)
		e.replace(owl, "id: owl", "id: hawk\ntitle: x")
		e.expectFindings("behaviors/owl.yaml UnknownField title")
		<-time.After(2 * pause) // on the test's own clock
		e.expectFindings("behaviors/owl.yaml UnknownField title\ntests/owl.yaml UnknownProgram owl")
	})
}

func TestCompletion(t *testing.T) {
	const program, creature = "id: new\nkind: bt\nparams: {near: 1}\n", "format: instinct/creature\nid: new\nextends: drake\n"
	const inJSON = "{\"id\": \"new\", \"kind\": \"bt\", \"params\": {\"near\": 1},\n"
	for _, c := range []struct{ ext, text, pick, want, without string }{
		{"yaml", program + "ro‸", "root", "root: ", "kind"},
		{"yaml", program + "root:\n  sel‸\n", "selector", "  selector: ", "is_day"},
		{"yaml", program + "root:\n  selector:\n    - ‸\n    - do: idle", "sequence", "- sequence: ", ""},
		{"yaml", program + "root: {act: {do: wa‸", "wander", "{do: wander", "dock"},
		{"yaml", program + "root: {act: {do: ‸\nvocabulary: robot\n", "dock", "{do: dock", "wander"},
		{"yaml", program + "root: {act: {do: wander, ‸}}", "gait", "wander, gait: }}", "do"},
		{"yaml", program + "root:\n  sequence: []\n  memory: ‸", "true", "memory: true", ""},
		{"yaml", program + "root:\n  cond: \"'🦊' == 'a' && (self.ne‸\nname: x", "self.near", "&& (self.near\n", "wander"},
		{"yaml", program + "root:\n  cond: is_day && need.‸ > 1", "need.fear", "&& need.fear > 1", ""},
		{"yaml", program + "root: {cond: {thr‸", "threat_within_m", "{threat_within_m: ", ""},
		{"yaml", program + "root: {wait_s: \"${‸\"}", "near", `"${near}"`, ""},
		{"yaml", program + "root: {subtree: r‸}", "roam", "subtree: roam}", ""},
		{"yaml", program + "root: {subtree: roam, args: {‸}}", "pace", "{pace: }", ""},
		{"yaml", "id: new\nkind: fsm\ninitial: ‸\nstates: {a: {action: {do: idle}}}", "a", "initial: a", "rest"},
		{"yaml", "format: instinct/cr‸", "instinct/creature", "format: instinct/creature", ""},
		{"yaml", "for‸", "format", "format: ", ""},
		{"yaml", "format: instinct/species\nbehavior:\n  program: vole\n  params:\n    ‸", "flee_m", "    flee_m: ", ""},
		{"yaml", creature + "reactions:\n  - {event: pull, steps: [{do: cast, ability: ‸", "blast", "ability: blast", "fuse"},
		{"yaml", creature + "reactions:\n  - {event: signal, name: ‸}", "up", "name: up}", "air"},
		{"yaml", creature + "mechanics: [{id: m, target: ‸}]", "off_tank", "target: off_tank}", ""},
		{"yaml", creature + "mechanics: [{id: m, when: \"stacks('f‸", "fuse", "stacks('fuse", ""},
		{"yaml", "format: instinct/test\ncases:\n  - program: robot\n    steps: [{facts: {‸}}]", "battery", "{battery: }", "is_day"},
		{"yaml", "format: instinct/scenario\nworld: combat\nspawns:\n  - creature: ‸", "rat", "creature: rat", "vole"},
		{"yaml", "format: instinct/scenario\nworld: combat\nplayers: [{id: ann}]\nscript: [{by: ‸}]", "ann", "by: ann}", ""},
		{"yaml", "format: instinct/test\ncases:\n  - creature: elder\n    steps: [{reaction: ‸}]", "on phase air", "reaction: on phase air}", "on signal up"},
		{"yaml", "format: instinct/test\ncases:\n  - creature: elder\n    steps: [{reaction: on ph‸ase air}]", "on timer", "reaction: on timer}", ""},
		{"yaml", creature + "abilities: [{id: claw}, {id: ‸}]", "blast", "{id: blast}", "claw"},
		{"yaml", creature + "targets: {‸}", "off_tank", "{off_tank: }", ""},
		{"yaml", program + "root: {act: {do: wa‸nder, gait: walk}}", "flee", "{do: flee, gait", ""},
		{"yaml", program + "root: {sel‸ector: []}", "sequence", "{sequence: []}", ""},
		{"yaml", program + "root: {cond: ne‸ed.hunger-1 > 0}", "need.fear", "cond: need.fear-1 > 0", ""},
		{"yaml", program + "root: {wait_s: \"${n‸ope}\"}", "near", `"${near}"`, ""},
		{"json", inJSON + `"root": {"act": {"do": "wa‸nder"}}}`, "flee", `"do": "flee"}`, ""},
		{"json", inJSON + `"root": {"act": {"do": "‸"}}}`, "wander", `"do": "wander"}`, ""},
		{"json", inJSON + "\"root\": {\"act\": {\"do\": \"wa‸\n}", "wander", "\"do\": \"wander\n", ""},
		{"json", inJSON + "\"name\": \"x\"\n ro‸\n}", "root", ` "root": `, ""},
		{"json", inJSON + "\"‸\"\n\"root\": {\"do\": \"idle\"}}", "name", `"name"`, "root"},
		{"json", inJSON + `"root": {"cond": "is_day && self.‸`, "self.near", "&& self.near", ""},
	} {
		e, name := newEditor(t), "behaviors/new."+c.ext
		e.write(name, strings.Replace(c.text, "‸", "", 1))
		var list struct {
			Items []struct {
				Label    string
				TextEdit protocol.TextEdit
			}
		}
		e.send("textDocument/completion", e.atOffset(name, strings.Index(c.text, "‸")), &list)
		var labels []string
		for _, item := range list.Items {
			labels = append(labels, item.Label)
			if item.Label == c.pick {
				e.apply(edits{map[uri.URI][]protocol.TextEdit{e.document(name)["uri"].(uri.URI): {item.TextEdit}}})
			}
		}
		if !slices.Contains(labels, c.pick) || !strings.Contains(e.texts[name], c.want) || slices.Contains(labels, c.without) {
			t.Errorf("%s\noffers %q, and becomes\n%s", c.text, labels, e.texts[name])
		}
	}
}

func TestHover(t *testing.T) {
	e := newEditor(t)
	for _, c := range [][]string{
		{vole, "self.fl‸ee_m", `near a \*threat\*`, "Unit: m", "`10`: the default", "`12`: `behavior.params`", "`4`: `seasonal.phases.winter.behavior_params`"},
		{vole, "do: fl‸ee", "It is durative"},
		{vole, "sel‸ector", "until one does not fail"},
		{"behaviors/robot.yaml", "bat‸tery", "Its charge"},
		{drake, "on_expire: b‸last", "ability `blast`", "radius: 10"},
		{drake, "boss_‸phased", "built-in"},
	} {
		var hover struct{ Contents struct{ Value string } }
		e.send("textDocument/hover", e.at(c[0], c[1]), &hover)
		for _, want := range c[2:] {
			if got := hover.Contents.Value; !strings.Contains(got, want) || strings.Contains(got, "owl") {
				t.Errorf("%s: want %q in:\n%s", c[1], want, got)
			}
		}
	}
}

func TestDefinitionReferencesAndRename(t *testing.T) {
	for _, c := range []struct{ file, piece, definition, references string }{
		{"species/vole/species.yaml", "{flee‸_m: 4", "vole.yaml:4", "vole.yaml:4 vole.yaml:10 species.yaml:2 species.yaml:5"},
		{roam, "${pa‸ce}", "roam.json:3", "roam.json:3 roam.json:4 vole.yaml:5 vole.yaml:12 vole.yaml:12"},
		{vole, "subtree: ‸roam", "roam.json:2", "roam.json:2 vole.yaml:12"},
		{"tests/owl.yaml", "state: away‸", "owl.yaml:7", "owl.yaml:7 owl.yaml:9 owl.yaml:10 owl.yaml:5"},
		{drake, "ability: cl‸aw", "drake.yaml:7", "drake.yaml:7 drake.yaml:20 drake.yaml:21 elder.yaml:4 lair.yaml:5"},
		{drake, "stacks('fu‸se')", "drake.yaml:10", "drake.yaml:5 drake.yaml:10 drake.yaml:18"},
		{drake, "    name: a‸ir", "drake.yaml:12", "drake.yaml:12 drake.yaml:14 drake.yaml:16"},
		{drake, "at: le‸dge", "drake.yaml:3", "drake.yaml:3 drake.yaml:3 drake.yaml:8 drake.yaml:8 lair.yaml:4"},
		{drake, "or: off‸_tank", "drake.yaml:5", "drake.yaml:5 drake.yaml:8 drake.yaml:18"},
		{"creatures/rat.yaml", "name: u‸p", "drake.yaml:14", "drake.yaml:14 rat.yaml:4"},
	} {
		e := newEditor(t)
		params := e.at(c.file, c.piece)
		params["context"], params["newName"] = object{"includeDeclaration": true}, "renamed"
		for method, want := range map[string]string{"definition": c.definition, "references": c.references} {
			var found []protocol.Location
			e.send("textDocument/"+method, params, &found)
			var got []string
			for _, at := range found {
				got = append(got, fmt.Sprintf("%s:%d", filepath.Base(at.URI.FsPath()), at.Range.Start.Line+1))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%s of %s: got %s, want %s", method, c.piece, got, want)
			}
		}
		var edit edits
		e.send("textDocument/rename", params, &edit)
		e.apply(edit)
		e.expectFindings("")
		if got := strings.Count(fmt.Sprint(e.texts), "renamed"); got != len(strings.Fields(c.references)) {
			t.Errorf("%s is renamed in %d places", c.piece, got)
		}
	}
}

func TestRenameRefusesWhatWouldBreak(t *testing.T) {
	e := newEditor(t)
	for _, c := range [][4]string{
		{vole, "fl‸ee_m:", "pace", "another param"},
		{vole, "fl‸ee_m:", "a-b", "would bring an error"},
		{vole, "id: vo‸le", "owl", "another program is already called"},
		{vole, "id: vo‸le", "fsm-forager-v1", "another program"},
		{owl, "  aw‸ay:", "rest", "another state is already called"},
		{"species/vole/species.yaml", "win‸ter", "dormancy", "a meaning of its own"},
		{owl, "  aw‸ay:", "*", "a meaning of its own"},
		{owl, "  aw‸ay:", "${flee_m}", "not a name"},
		{drake, "  off‸_tank:", "current", "a meaning of its own"},
		{vole, "do: fl‸ee", "run", "host's code"},
		{drake, "boss_‸phased", "boss", "built-in"},
		{"creatures/elder.yaml", "cl‸aw", "blast", "another ability is already"},
	} {
		params := e.at(c[0], c[1])
		params["newName"] = c[2]
		if err := e.try("textDocument/rename", params, nil); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%s to %s: %v", c[1], c[2], err)
		}
	}
}

func TestOutline(t *testing.T) {
	type entry struct {
		Name     string
		Children []entry
	}
	e := newEditor(t)
	for name, want := range map[string]string{
		vole: "[{params [{flee_m []} {pace []}]} {selector [{Flee 🦊 [{cond '🦊' != 'é' && threat_m < self.flee_m []} {act flee []}]} {subtree roam []}]}]",
		owl:  "[{params [{flee_m []}]} {states [{rest []} {away []}]} {transitions [{rest -> away []} {away -> rest []}]}]",
	} {
		var got []entry
		e.send("textDocument/documentSymbol", e.at(name, "‸"), &got)
		if fmt.Sprint(got) != want {
			t.Errorf("got %v", got)
		}
	}
}

func TestNoTextStopsIt(t *testing.T) {
	e, random := newEditor(t), rand.New(rand.NewPCG(1, 1))
	sound := maps.Clone(e.texts)
	names := slices.Sorted(maps.Keys(sound))
	pieces := []string{"", "{", "]", "\"", "'", "\\", ": ", "\n", "- ", "&a ", "*a", "${", "self.", "🦊", "\r", "\x00", "!", "#", "? ", "null", "[]", "(", "|"}
	for range 120 {
		name := names[random.IntN(len(names))]
		text := []rune(sound[name])
		at := random.IntN(len(text))
		before := string(text[:at]) + pieces[random.IntN(len(pieces))]
		e.write(name, before+string(text[min(at+random.IntN(3)*random.IntN(12), len(text)):]))
		params := e.atOffset(name, len(before))
		params["context"], params["newName"] = object{}, "x"
		for _, method := range []string{"completion", "hover", "definition", "references", "documentSymbol", "prepareRename"} {
			if err := e.try("textDocument/"+method, params, nil); err != nil && !strings.Contains(err.Error(), "Cannot rename") {
				t.Fatalf("%s after %q in\n%s\n%v", method, before[max(len(before)-20, 0):], e.texts[name], err)
			}
		}
		e.write(name, sound[name])
	}
	e.expectFindings("")
}

func TestChangesOnAStreamAreHandledInOrder(t *testing.T) {
	e := newEditor(t)
	near, far := net.Pipe()
	served := make(chan error)
	go func() { served <- Serve(t.Context(), far, Options{Log: io.Discard}) }()
	client := jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(near))
	client.Go(t.Context(), func(context.Context, *jsonrpc2.Request) (any, error) { return nil, nil })
	notify := func(method string, params any) {
		if err := client.Notify(t.Context(), method, params); err != nil {
			t.Fatal(err)
		}
	}
	item, typed := e.document("behaviors/new.yaml"), ""
	item["text"] = "{id: new, kind: bt, root: {do: idle, }, params: {\r\n🦊: 1}}"
	notify("textDocument/didOpen", object{"textDocument": item})
	notify("textDocument/didChange", object{"textDocument": 5})
	notify("$/unknown", nil)
	if _, err := io.WriteString(near, "Content-Length: 9\r\n\r\n{not json"); err != nil {
		t.Fatal(err)
	}
	for i := range 60 {
		at := object{"line": 1, "character": len("..") + i}
		typed += fmt.Sprint(i % 10)
		notify("textDocument/didChange", object{"textDocument": item, "contentChanges": []object{{"range": object{"start": at, "end": at}, "text": typed[i:]}}})
	}
	var outline any
	if _, err := client.Call(t.Context(), "textDocument/documentSymbol", object{"textDocument": item}, &outline); err != nil || !strings.Contains(fmt.Sprint(outline), "🦊"+typed) {
		t.Errorf("got %v, %v", outline, err)
	}
	if _, err := client.Call(t.Context(), "shutdown", nil, nil); err != nil {
		t.Fatal(err)
	}
	notify("exit", nil)
	if err := errors.Join(<-served, client.Close()); err != nil {
		t.Error(err)
	}
}
