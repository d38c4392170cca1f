package creature_test

import (
	"fmt"
	"testing"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/world/creature"
)

const brute = `format: instinct/creature
id: brute
abstract: true
hostile_to: [villagers, deer]
stats: {max_hp: 300, move_speed: 4}
abilities: [{id: club, damage: [5, 9]}, {id: stomp, damage: 20, radius: 5, cooldown_s: 8}]
ai: {behavior_tree: melee_aggressive, params: {call_for_help: true}, patrol: {type: wander, radius: 5}}
`

func TestHeirsMergeWithTheirTemplates(t *testing.T) {
	p := packOf(brute, ogre("extends: brute\nstats: {max_hp: 900}\nabilities: [{id: roar, heal: 5}, {id: stomp, damage: 50, radius: null}]\n"),
		"{format: instinct/creature, id: chief, extends: ogre, hostile_to: [elves], ai: {params: {help_range: 30}, patrol: {type: stationary}}}")
	var report document.Report
	r := creature.Load(p, bridge.Catalog(combat.NewVocabulary()), document.FromValue("chief", document.Pos{}), &report)
	wantFindings(t, report.Findings())
	if r == nil {
		return
	}
	got := fmt.Sprint(r.ID, r.Abstract, r.HostileTo, r.Stats.MaxHP, r.Stats.MoveSpeedMS, r.AI.Params.Keys())
	for _, a := range r.Abilities {
		got += fmt.Sprint(" ", a.ID, []float64{a.Damage.Low, a.Damage.High}, a.RadiusM, a.CooldownS.High)
	}
	if want := "chieffalse [elves] 900 4 [call_for_help help_range] club[5 9] 0 0 stomp[50 50] 0 8 roar[0 0] 0 0"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFindingsPointAtWhereTheValueWasWritten(t *testing.T) {
	heir := func(id, rest string) string {
		return "format: instinct/creature\nid: " + id + "\nextends: brute\n" + rest
	}
	template := func(rest string) string { return "format: instinct/creature\nid: brute\nabstract: true\n" + rest }
	chain := []string{template(melee)}
	for i := range 40 {
		chain = append(chain, fmt.Sprintf("{format: instinct/creature, id: c%d, extends: c%d}", i+1, i))
	}
	chain[0] = "{format: instinct/creature, id: c0, ai: {behavior_tree: melee_aggressive}}"
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"a template's slip, once for two heirs": {[]string{template(melee + "stats: {max_hp: lots}"), heir("a", ""), heir("b", "")}, "[0.yaml:5 WrongType]"},
		"a template that nobody extends":        {[]string{template("stat: {}")}, "[0.yaml:4 UnknownField]"},
		"an heir's slip":                        {[]string{brute, heir("a", "ai: {params: {help_rang: 3}}")}, "[1.yaml:4 UnknownParamOverride]"},
		"what an heir fails to supply":          {[]string{template("ai: {behavior_tree: melee_aggressive, ability_weights: {bite: 2}}"), heir("a", "")}, "[0.yaml:4 UnknownAbility]"},
		"what an heir supplies":                 {[]string{template("ai: {ability_weights: {bite: 2}}"), heir("a", melee+"abilities: [{id: bite}]")}, "[]"},
		"one id twice in an heir":               {[]string{brute, heir("a", "abilities:\n- {id: club}\n- {id: club}")}, "[1.yaml:6 DuplicateId]"},
		"a missing template, and no more":       {[]string{heir("a", "")}, "[0.yaml:3 UnknownCreature]"},
		"an heir without an id":                 {[]string{brute, "format: instinct/creature\nextends: brute"}, "[1.yaml:1 MissingField]"},
		"a chain that is too long":              {chain, "[33.yaml:1 LimitExceeded]"},
	} {
		l := lint.New(packOf(c.files...))
		creature.Lint(l, bridge.Catalog(combat.NewVocabulary()), l.Pack.All())
		var got []string
		for _, f := range l.Findings() {
			got = append(got, fmt.Sprintf("%s:%d %s", f.Pos.FileName(), f.Pos.Line, f.Code))
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: want %s, got:\n%v", name, c.want, l.Findings())
		}
	}
}
