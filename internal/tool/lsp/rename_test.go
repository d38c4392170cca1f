package lsp

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// In these files, every old_ name is declared once and means one thing, except where it is marked # stays.
const indirectNames = `
-- behaviors/strike.yaml --
id: strike
kind: bt
vocabulary: combat
params: {blow: {default: old_ability}, mark: old_effect, guard: "target_stacks('old_effect') < 9 && 'old_phase' == current_phase.id"}
root: {sequence: [{cond: "stacks(self.mark) < 3"}, {cond: "${guard}"}, {do: cast, ability: "${blow}"}]}
-- behaviors/shout.yaml --
{id: shout, kind: bt, vocabulary: combat, params: {blow: Hi.}, root: {do: say, text: "${blow}"}}
-- behaviors/brute.yaml --
id: brute
kind: bt
vocabulary: combat
params: {opener: old_ability}
root:
  selector:
    - {subtree: strike, args: {blow: "${opener}"}}
    - {subtree: strike, args: {blow: old_ability, mark: old_effect}}
    - {subtree: shout, args: {blow: old_ability}} # stays
    - do: idle
-- creatures/ogre.yaml --
format: instinct/creature
id: ogre
places: {old_place: [0, 5]}
targets: {old_selector: {within: 5}}
abilities: [{id: old_ability, damage: 1, apply: old_effect, target: old_selector}]
effects: [{id: old_effect, duration_s: 8}]
phases: {phase_list: [{id: old_phase}]}
reactions:
  - {id: old_reaction, event: pull, steps: [{do: signal, name: old_signal}, {do: go_to, place: old_place}]}
  - {event: signal, name: old_signal, steps: [{do: say, text: One.}]}
  - {event: signal, name: old_signal, steps: [{do: say, text: Two.}]}
  - {event: hit, name: old_ability, steps: [{do: say, text: Ha.}]}
ai: {behavior_tree: brute, params: {opener: old_ability}}
-- creatures/chief.yaml --
{format: instinct/creature, id: chief, extends: ogre}
-- tests/ogre.yaml --
format: instinct/test
cases:
  - creature: chief
    params: {opener: old_ability}
    steps:
      - facts: {"stacks('old_effect')": 1, subject.stacks(old_effect): 1, 'distance_to("old_place")': 2, "count( 'old_selector' )": 1}
      - facts: {current_phase.id: old_phase}
      - reaction: old_reaction
      - reaction: on signal old_signal
      - reaction: on signal old_signal 2
      - reaction: on hit old_ability
-- behaviors/wary.yaml --
{id: wary, kind: bt, vocabulary: bot, root: {cond: "stacks('old_effect') > 1"}}
-- behaviors/hare.yaml --
{id: hare, kind: bt, root: {cond: "in_season('old_season')"}}
-- species/hare/species.yaml --
format: instinct/species
behavior: {program: hare}
seasonal: {phases: [{name: old_season, start: 03-01, end: 03-31}]}
-- scenarios/cave.yaml --
format: instinct/scenario
world: combat
duration_s: 5
spawns: [{creature: chief, id: boss, at: [0, 0]}]
expect:
  - {value: agents.boss.phase, eq: old_phase}
  - {value: agents.boss.effects.old_effect, eq: 1}
  - {value: agents.boss.effects, eq: {old_effect: 1}}
  - {value: agents.boss.kind, eq: old_phase} # stays
`

func TestRenameReachesNamesInParamsFactsAndClaims(t *testing.T) {
	for _, kind := range []string{"ability", "effect", "place", "selector", "phase", "signal", "reaction", "season"} {
		files := txtar.Parse([]byte(indirectNames)).Files
		e := newEditor(t, files...)
		from := "creatures/ogre.yaml"
		if kind == "season" {
			from = "behaviors/hare.yaml"
		}
		params := e.at(from, "old‸_"+kind)
		before := e.findings()
		params["newName"] = "new_" + kind
		var edit edits
		e.send("textDocument/rename", params, &edit)
		e.apply(edit)
		e.expectFindings(strings.ReplaceAll(before, "old_"+kind, "new_"+kind))
		for _, file := range files {
			var want strings.Builder
			for line := range strings.Lines(string(file.Data)) {
				if !strings.Contains(line, "# stays") {
					line = strings.ReplaceAll(line, "old_"+kind, "new_"+kind)
				}
				want.WriteString(line)
			}
			if got := e.texts[file.Name]; got != want.String() {
				t.Errorf("after renaming the %s, %s is:\n%s", kind, file.Name, got)
			}
		}
	}
}

func TestRenameBlamesAFileThatCannotBeRead(t *testing.T) {
	const elder, middle = "creatures/elder.yaml", "creatures/middle.yaml"
	for _, c := range []struct{ broken, file, piece, want string }{
		{drake, "scenarios/lair.yaml", "cl‸aw", drake + " cannot be read"},
		{drake, drake, "cl‸aw", "this file cannot be read"},
		{middle, drake, "cl‸aw", middle + " cannot be read"}, // it does not name claw, but elder inherits through it
		{"scenarios/lair.yaml", drake, "id: a‸ir", "<nil>"},  // its "lair" is not "air"
	} {
		e := newEditor(t, txtar.File{Name: middle, Data: []byte("format: instinct/creature\nid: middle\nextends: drake\n")})
		e.replace(elder, "drake", "middle")
		e.write(c.broken, e.texts[c.broken]+"description: [the lair\n")
		params := e.at(c.file, c.piece)
		params["newName"] = "renamed"
		if got := fmt.Sprint(e.try("textDocument/rename", params, nil)); !strings.Contains(got, c.want) {
			t.Errorf("with %s broken, %s in %s: %s", c.broken, c.piece, c.file, got)
		}
	}
}
