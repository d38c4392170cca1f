package creature_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/world/creature"
)

func TestEachFaultOfAnEncounterGivesOneFinding(t *testing.T) {
	catalog := bridge.Catalog(combat.NewVocabulary())
	on := func(event, steps string) string { return "reactions: [{event: " + event + ", steps: [" + steps + "]}]" }
	const twoPhases = "phases: {phase_list: [{id: a}, {id: b}]}\n"
	for text, want := range map[string]string{
		on("pul", "{do: despawn}"):                                     "WrongType",
		on("pull", "{do: sey, text: a}"):                               "UnknownAction",
		on("pull", "{do: say, txt: a}"):                                "UnknownField",
		on("pull", "{do: cast, ability: x}"):                           "UnknownAbility",
		on("pull", "{do: cast, ability: {expr: bb.x}}"):                "WrongType",
		on("pull", "{do: apply, effect: x}"):                           "UnknownEffect",
		on("pull", "{do: remove, effect: x}"):                          "NameNeverMatches",
		on("pull", "{do: remove}"):                                     "MissingField",
		on("pull", "{do: summon, creature: x}"):                        "UnknownCreature",
		on("pull", "{do: summon, creature: ogre}"):                     "AddCycle",
		on("pull", "{do: enter_phase, name: x}"):                       "UnknownPhase",
		on("pull", "{do: go_to, place: x}"):                            "UnknownPlace",
		on("pull", "{do: go_to, place: [1, 2, 3]}"):                    "WrongType",
		on("pull", "{do: engage, target: x}"):                          "UnknownTarget",
		on("pull", "{for: x, steps: [{do: engage}]}"):                  "UnknownTarget",
		on("pull", "{do: engage, target: {from: players}}"):            "MissingField",
		on("pull", "{do: signal, name: x}"):                            "SignalUnheard",
		on("pull", `{cond: "count('x') > 0"}`):                         "UnknownTarget",
		on("pull", `{cond: "distance_to('x') > 0"}`):                   "UnknownPlace",
		on("pull", `{cond: "stacks('x') > 0"}`):                        "NameNeverMatches",
		on("pull", "{cond: amount > 1}"):                               "NoSubject",
		on("pull", "{wait_s: [3, 1]}"):                                 "DurationOutOfRange",
		on("pull", "{repeat: forever, child: {wait_s: 1}}, {do: die}"): "BtDeadBranch",
		on("pull, when: self.hp_percent > 100", "{do: despawn}"):       "ConditionNeverHolds",
		on("pull, every_s: 3", "{do: despawn}"):                        "NeverUsed",
		on("pull, phases: [x]", "{do: despawn}"):                       "UnknownPhase",
		on("hit, name: x", "{do: despawn}"):                            "UnknownAbility",
		on("condition", "{do: despawn}"):                               "MissingField",
		on("timer", "{do: engage, target: subject}"):                   "NoSubject",
		on("timer", "{do: engage}"):                                    "NoSubject",
		on("timer", `{do: say, text: "{subject}"}`):                    "NoSubject",
		on("timer, when: subject.hp > 1", "{do: despawn}"):             "NoSubject",
		on("timer", "{for: current, steps: [{do: engage}]}"):           "",
		on("pull, finally: [{wait_s: 1}]", "{do: despawn}"):            "NeverUsed",
		twoPhases: "PhaseNeverStarts",
		twoPhases + on("pull", "{do: enter_phase, name: b}"):                                 "",
		"targets: {a: {from: b}, b: {or: a}}":                                                "ReferenceCycle",
		"targets: {a: {by: neerest}}":                                                        "WrongType",
		"places: {a: [a]}":                                                                   "ReferenceCycle",
		"effects: [{id: e, duration_s: 1, on_expire: x}]":                                    "UnknownAbility",
		"abilities: [{id: a, cone_deg: 90}]":                                                 "NeverUsed",
		"abilities: [{id: a, radius: 5, inner_radius: 5}]":                                   "ValueOutOfRange",
		"abilities: [{id: a, cooldown_s: subject.hp}]":                                       "NoSubject",
		"abilities: [{id: a, target: subject}]":                                              "NoSubject",
		"abilities: [{id: a, cast_s: 3}]\nmechanics: [{id: m, every_s: 2}]":                  "CastNeverLands",
		"abilities: [{id: a, cast_s: 3}]\nmechanics: [{id: m, every_s: 2, alongside: true}]": "",
		"mechanics: [{id: m, cast_s: 3}, {id: n, every_s: 2}]":                               "",
	} {
		l := lint.New(packOf(ogre(boss+text), rat))
		creature.Lint(l, catalog, l.Pack.All())
		var codes []string
		for _, f := range l.Findings() {
			codes = append(codes, f.Code)
		}
		if !slices.Equal(codes, strings.Fields(want)) {
			t.Errorf("%s\nwant %q, got: %v", text, want, l.Findings())
		}
	}
}
