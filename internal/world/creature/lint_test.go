package creature_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/creature"
)

const (
	melee = "ai: {behavior_tree: melee_aggressive}\n"
	boss  = "ai: {behavior_tree: boss_phased}\n"
	rat   = "format: instinct/creature\nid: rat\n" + melee
)

// packOf makes a pack of files that are named 0.yaml, 1.yaml and so on.
func packOf(texts ...string) *pack.Pack {
	var files []*pack.File
	for i, text := range texts {
		name := fmt.Sprintf("%d.yaml", i)
		files = append(files, pack.Parse(name, name, []byte(text)))
	}
	return pack.New(files...)
}

// ogre is a creature file whose own text starts on line 3.
func ogre(rest string) string { return "format: instinct/creature\nid: ogre\n" + rest }

func wantFindings(t *testing.T, findings document.Findings, want ...string) {
	t.Helper()
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprintf("%d %s", f.Pos.Line, f.Code))
	}
	if !slices.Equal(got, want) {
		t.Errorf("want %q, got:\n%v", want, findings)
	}
}

func TestEachFaultGivesOneFinding(t *testing.T) {
	catalog := bridge.Catalog(combat.NewVocabulary())
	for _, c := range []struct{ name, text, want string }{
		{"an ability without an id may be the one that is named", "abilities: [{damage: 1}]\nai: {behavior_tree: boss_phased, ability_weights: {bite: 1}}", "3 MissingField"},
		{"so may one under a misspelt key", "abilites: [{id: bite}]\nai: {behavior_tree: boss_phased, ability_weights: {bite: 1}}", "3 UnknownField"},
		{"a gate whose threshold is no number", boss + "phases: {phase_list: [{id: a}, {id: b, gate: true, trigger: {hp_percent: half}}]}", "4 WrongType"},
		{"a misspelt trigger", boss + "phases: {phase_list: [{id: a}, {id: b, trigger: {hp_precent: 50}}]}", "4 UnknownField"},
		{"a kiter whose range is no number", "stats: {attack_range: far}\nai: {behavior_tree: ranged_kite}", "3 WrongType"},
		{"a range out of order points at the override", "stats: {attack_range: 30}\nai:\n  behavior_tree: ranged_kite\n  params: {optimal_range: 5}", "6 KiteRangeOrder"},
		{"an unknown tree has no unused parts", "ai: {behavior_tree: boss}\nmechanics: [{id: stomp}]", "3 UnknownProgram"},
		{"an unknown phase does not also stop the next", boss + "mechanics: [{id: m, phases: [c]}]\nphases: {phase_list: [{id: a}, {id: b, trigger: {mechanic: m}}]}", "4 UnknownPhase"},
		{"a condition that is not one", "abilities: [{id: bite}]\nai: {behavior_tree: boss_phased, ability_conditions: [{ability: bite, when: self.hp_percnt < 5}]}", "4 BadExpression"},
		{"an ability's add that is not there", melee + "abilities: [{id: whistle, adds: [{creature: rats}]}]", "4 UnknownCreature"},
		{"a mechanic that summons its own kind", boss + "mechanics: [{id: split, adds: [{creature: ogre}]}]", "4 AddCycle"},
		{"a last phase without damage", boss + "phases: {phase_list: [{id: a, stat_modifiers: {damage_taken: 0}}]}", "4 EndlessInvulnerability"},
		{"conditions on a tree that never fights", "abilities: [{id: lick}]\nai: {behavior_tree: passive_flee, ability_conditions: [{ability: lick, when: self.hp < 5}]}", "4 NeverUsed"},
		{"conditions on a tree that only draws", "abilities: [{id: lick}]\nai: {behavior_tree: passive_until_attacked, ability_conditions: [{ability: lick, when: self.hp < 5}]}", ""},
		{"adds from a mechanic of the phase itself come too late", boss + "mechanics: [{id: call, phases: [b], adds: [{creature: rat}]}]\nphases: {phase_list: [{id: a}, {id: b, trigger: {adds_killed: true}}]}", "5 NoAddsToKill"},
		{"so do those from an ability that it enables", boss + "abilities: [{id: call, adds: [{creature: rat}]}]\nphases: {phase_list: [{id: a}, {id: b, trigger: {adds_killed: true}, enable_abilities: [call]}]}", "5 NoAddsToKill"},
		{"an ability's adds can be waited for", boss + "abilities: [{id: call, adds: [{creature: rat}]}]\nphases: {phase_list: [{id: a}, {id: b, trigger: {adds_killed: true}, disable_abilities: [call]}]}", ""},
		{"a mechanic that is off does not end invulnerability", boss + "mechanics: [{id: m, phases: [b]}]\nphases: {phase_list: [{id: a, invulnerable: true}, {id: b, trigger: {hp_percent: 50, mechanic: m}}]}", "5 EndlessInvulnerability"},
		{"a mechanic's adds can be waited for", boss + "mechanics: [{id: call, adds: [{creature: rat}]}]\nphases: {phase_list: [{id: a, invulnerable: true}, {id: b, trigger: {adds_killed: true}}]}", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			l := lint.New(packOf(ogre(c.text), rat))
			creature.Lint(l, catalog, l.Pack.All())
			if c.want == "" {
				wantFindings(t, l.Findings())
			} else {
				wantFindings(t, l.Findings(), c.want)
			}
		})
	}
}

func TestLoadReadsTheAddsAndNothingElse(t *testing.T) {
	catalog, id := bridge.Catalog(combat.NewVocabulary()), document.FromValue("ogre", document.Pos{})
	summoner := ogre(melee + "abilities: [{id: whistle, adds: [{creature: rat}]}]")
	var report document.Report
	record := creature.Load(packOf(summoner, rat, "format: instinct/creature\nid: unsound"), catalog, id, &report)
	if record == nil || record.Abilities[0].Adds[0].Record.ID != "rat" {
		t.Fatalf("got %+v: %v", record, report.Findings())
	}
	if creature.Load(packOf(summoner, rat+"stats: {max_hp: 0}"), catalog, id, &report) != nil {
		t.Error("it loads with an unsound add")
	}
	wantFindings(t, report.Findings(), "4 ValueOutOfRange")
}

func TestRules(t *testing.T) {
	const head = "format: instinct/rules\n"
	for _, c := range []struct {
		files []string
		holdS float64
		want  []string
	}{
		{nil, 3, nil},
		{[]string{head + "taunt_hold_s: 6"}, 6, nil},
		{[]string{head + "taunt_hold_s: long"}, 3, []string{"2 WrongType"}},
		{[]string{head + "taunt_hold_s: 6", head + "taunt_hold_s: 9"}, 6, []string{"1 DuplicateRules"}},
		{[]string{head + "taunt_hold_s: 6: 9"}, 3, []string{"2 Syntax"}},
	} {
		var report document.Report
		if got := creature.LoadRules(packOf(c.files...), &report).TauntHoldS; got != c.holdS {
			t.Errorf("%q holds a taunt for %v s, want %v", c.files, got, c.holdS)
		}
		wantFindings(t, report.Findings(), c.want...)
	}
}
