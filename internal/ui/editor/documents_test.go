package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/check"
	"github.com/instinct/instinct/internal/tool/lsp"
)

func TestAnEditChangesItsOwnLinesAndUndoGivesTheBytesBack(t *testing.T) {
	files := maps.Clone(gate)
	files[treeFile] = "\ufeff" + strings.ReplaceAll(gate[treeFile], "\n", "\r\n")
	s := open(t, files, scenarioFile)
	s.edit(treeFile, "{'op': 'set', 'path': ['root', 'selector', 0, 'sequence', 1, 'wait_s'], 'value': 4}")
	edited := strings.Replace(files[treeFile], "wait_s: 30", "wait_s: 4", 1)
	s.holds(treeFile, edited)
	s.call("undo", "{}", nil)
	s.holds(treeFile, files[treeFile])
	s.call("redo", "{}", nil)
	s.holds(treeFile, edited)
}

func TestNewBranchesAreWrittenAsBlocks(t *testing.T) {
	s := open(t, gate, scenarioFile)
	s.edit(treeFile, `{'op': 'insert', 'path': ['root', 'selector', 1], 'value': {'sequence': []}},
		{'op': 'insert', 'path': ['root', 'selector', 1, 'sequence', 0], 'value': {'cond': 'has_valid_target'}},
		{'op': 'insert', 'path': ['root', 'selector', 1, 'sequence', 1], 'value': {'act': {'do': 'patrol'}}}`)
	s.holds(treeFile, strings.Replace(gate[treeFile], "    - act:", "    - sequence:\n        - cond: has_valid_target\n        - act: {do: patrol}\n    - act:", 1))
}

func TestAStrictEditIsRefusedWithItsLine(t *testing.T) {
	s := open(t, gate, scenarioFile)
	const at = "['root', 'selector', 0, 'sequence', 1, 'wait_s']"
	refused := s.refuses("edit", s.on(treeFile, "'strict': true, 'about': "+at+", 'ops': [{'op': 'set', 'path': "+at+", 'value': -1}]"), "above 0")
	if refused.Place != treeFile+":14" || !strings.Contains(refused.Source, "wait_s: -1") || !refused.Optional {
		t.Errorf("got %+v", refused)
	}
	s.holds(treeFile, gate[treeFile])
}

func TestEditingWhatIsInheritedWritesOnlyTheDifference(t *testing.T) {
	for ops, want := range map[string]string{
		"{'op': 'set', 'path': ['stats', 'max_hp'], 'value': 5}":                "stats:\n  max_hp: 5\n",
		"{'op': 'set', 'path': ['abilities', 1, 'damage'], 'value': 9}":         "abilities:\n  - id: kick\n    damage: 9\n",
		"{'op': 'set', 'path': ['tags', 1], 'value': 'c'}":                      "tags: [a, c]\n",
		"{'op': 'insert', 'path': ['tags', 0], 'value': 'c'}":                   "tags: [c, a, b]\n",
		"{'op': 'insert', 'path': ['reactions', 1], 'value': {'event': 'hit'}}": "reactions:\n  - event: hit\n",
	} {
		s := open(t, gate, scenarioFile)
		s.edit(creatureFile, ops)
		s.holds(creatureFile, gate[creatureFile]+want)
	}
	s := open(t, gate, scenarioFile)
	s.refuses("edit", s.on(creatureFile, "'ops': [{'op': 'set', 'path': ['reactions', 0, 'once'], 'value': true}]"), "inherited from")
	for _, part := range s.describe(creatureFile).Top.Parts {
		if own := strings.Contains(gate[creatureFile], *part.Key+":"); own != (part.From == "") {
			t.Errorf("%s is from %q", *part.Key, part.From)
		}
	}
}

func TestRenamingFollowsTheUses(t *testing.T) {
	s := open(t, gate, scenarioFile)
	before := s.everything()
	s.edit(treeFile, "{'op': 'rekey', 'path': ['params', 'alarm_m'], 'name': 'near_m'}")
	for _, file := range []string{treeFile, "creatures/base.yaml"} {
		s.holds(file, strings.ReplaceAll(gate[file], "alarm_m", "near_m"))
	}
	s.call("undo", "{}", nil)
	if !maps.Equal(before, s.everything()) {
		t.Error("one undo does not take back the whole renaming")
	}
}

func TestAnExtractedSubtreeKeepsItsComments(t *testing.T) {
	s := open(t, gate, scenarioFile)
	before := s.everything()
	s.call("edit", s.on(treeFile, `'new': {'kind': 'program', 'id': 'shout', 'world': 'combat', 'root': ['root', 'selector', 0], 'params': {'alarm_m': 5}},
		'ops': [{'op': 'set', 'path': ['root', 'selector', 0], 'value': {'subtree': 'shout'}}]`), nil)
	s.holds("behaviors/shout.yaml", `format: instinct/behavior
schema_version: 1
id: shout
vocabulary: combat
kind: bt
params:
  alarm_m: 5
# Too near.
root:
  name: Shout
  sequence:
    - cond: enemy_in_range(self.alarm_m) # by sight
    - wait_s: 30
`)
	s.call("undo", "{}", nil)
	if !maps.Equal(before, s.everything()) {
		t.Error("undo leaves something behind")
	}
}

func TestEveryNewFileLoads(t *testing.T) {
	s := open(t, nil, worlds.EmptyStage)
	var choices []listed
	s.call("choices", "{}", &choices)
	for i, c := range choices {
		d := newDocuments(s.dir)
		changes, err := d.create(newFile{Kind: c.Kind, ID: "mine", World: c.World, CopyOf: c.ID, Machine: i%2 == 0}, nil)
		must(t, err)
		for _, made := range changes {
			d.pack = d.pack.With(d.folder.parse(made.name, made.after))
		}
		if c.Kind == "scenario" && c.ID != "" {
			continue // they are copied as they are
		}
		findings := slices.DeleteFunc(check.Files(d.pack, d.pack.All()), func(f document.Finding) bool { return f.Severity != document.Error })
		if len(findings) > 0 {
			t.Errorf("%+v: %v", c, findings)
		}
		if describe(d.pack, d.pack.File(changes[0].name)).Top == nil {
			t.Errorf("%+v is not described", c)
		}
	}
}

func TestAPreviewProvesWhatWouldBeDead(t *testing.T) {
	s := open(t, gate, scenarioFile)
	for _, c := range []struct{ from, to, want string }{
		{"0", "1", "dead"}, {"1", "0", "blocks"}, {"0, 'sequence', 0", "0, 'sequence', 1", "fine"}, {"0", "7", "refused"},
	} {
		var got verdict
		s.call("preview", s.on(treeFile, fmt.Sprintf("'about': ['root', 'selector', %[2]s], 'ops': [{'op': 'move', 'path': ['root', 'selector', %[1]s], 'to': ['root', 'selector', %[2]s]}]", c.from, c.to)), &got)
		if got.Result != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
	s.holds(treeFile, gate[treeFile])
}

func TestFieldsCompleteAndShowLiveValues(t *testing.T) {
	s := open(t, gate, scenarioFile)
	for request, want := range map[string]lsp.Choice{
		"'file': '" + treeFile + "', 'path': ['root', 'selector', 0, 'sequence', 0, 'cond'], 'text': '1 < self.a'": {Label: "self.alarm_m", From: 4},
		"'file': '" + creatureFile + "', 'path': ['ai', 'ability_weights'], 'is_key': true":                        {Label: "kick"},
		"'file': '" + scenarioFile + "', 'path': ['spawns', 1, 'creature'], 'text': 'gu'":                          {Label: "guard"},
	} {
		var got []lsp.Choice
		s.call("complete", "{"+request+"}", &got)
		if !slices.ContainsFunc(got, func(c lsp.Choice) bool { return c.Label == want.Label && c.From == want.From }) {
			t.Errorf("%s: got %v", request, got)
		}
	}
	var got []reading
	s.call("values", "{'agent': 'guard', 'text': 'self.hp > 1 && enemy_in_range(self.alarm_m) || enemy_in_range(50) && nonsense <'}", &got)
	want := []reading{{"self.hp", "300"}, {"enemy_in_range(6)", "false"}, {"self.alarm_m", "6"}, {"enemy_in_range(50)", "true"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestASpawnShowsItsCreaturesParamsAndARecordItsAgents(t *testing.T) {
	s := open(t, gate, scenarioFile)
	d := s.describe(scenarioFile)
	spawns := d.Top.Parts[slices.IndexFunc(d.Top.Parts, func(v *value) bool { return *v.Key == "spawns" })]
	if fields := d.Forms[spawns.Parts[0].Params].Fields; len(fields) != 1 || fields[0].Default != 6.0 || fields[0].Unit != "m" {
		t.Errorf("the params of the spawn: got %+v", fields)
	}
	var o overview
	s.call("open", "{'file': '"+creatureFile+"'}", &o)
	if !slices.Equal(o.Agents, []string{"guard"}) || o.Origin == nil {
		t.Errorf("got %v at %v", o.Agents, o.Origin)
	}
}

func TestASubtreeOfJSONIsJSON(t *testing.T) {
	files := maps.Clone(gate)
	files["behaviors/post.json"] = `{"format": "instinct/behavior", "id": "post", "vocabulary": "combat", "kind": "bt", "root": {"selector": [
    {"sequence": [
      {"wait_s": 1.0} // a beat
    ]}
]}}`
	s := open(t, files, scenarioFile)
	s.call("edit", s.on("behaviors/post.json", "'new': {'kind': 'program', 'id': 'beat', 'world': 'combat', 'root': ['root', 'selector', 0]}"), nil)
	s.holds("behaviors/beat.json", `{
  "format": "instinct/behavior",
  "schema_version": 1,
  "id": "beat",
  "vocabulary": "combat",
  "kind": "bt",
  "root": {"sequence": [
    {"wait_s": 1.0} // a beat
  ]}
}
`)
}
