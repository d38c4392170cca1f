package expect_test

import (
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/arena"
	"github.com/instinct/instinct/internal/sim/expect"
)

const (
	events = `
- [target, {t: 0, agent: boss, target: ann}]
- [damage, {t: 1, agent: boss, target: ann, amount: 0.30000000000000004, ability: smash}]
- [damage, {t: 3, agent: boss, target: ann, amount: 7, ability: smash}]
- [target, {t: 4, agent: boss, target: null}]`
	summary = `agents: [{id: boss, hp: 50, alive: true, target: null, at: [1, 2], threat: {}, phase: calm}, {id: ann}, {id: a.b, hp: 1}]`
	record  = `{id: cinder, abilities: [{id: smash}, {id: nova}]}`
)

func parse(t *testing.T, text string) *document.Node {
	t.Helper()
	n, findings := document.Parse("s.yaml", []byte(text))
	if findings.HasErrors() {
		t.Fatal(findings)
	}
	return n
}

// verdict gives the errors in a claim or else its failure, and nothing if it holds.
func verdict(t *testing.T, claim string) string {
	var scenario struct {
		World  string         `json:"world"`
		Expect []expect.Claim `json:"expect"`
	}
	var report document.Report
	root := parse(t, "world: combat\nexpect:\n  - "+claim)
	if !shape.Decode(root, &scenario, &report) {
		return report.Findings().Error()
	}
	judge := expect.Load(scenario.Expect, root, arena.Definition().Events, []*document.Node{parse(t, record)}, &report).Judge()
	if report.HasErrors() {
		return report.Findings().Error()
	}
	for _, e := range parse(t, events).Items {
		judge.See(e.Items[0].Text, e.Items[1].Value().(map[string]any))
	}
	for _, failure := range judge.Failures(parse(t, summary).Value()) {
		return failure.String()
	}
	return ""
}

func TestClaimsThatHold(t *testing.T) {
	for _, claim := range []string{
		`{event: damage, amount: 0.3}`,
		`{event: damage, between_s: [1, 3], count: {min: 2, max: 2}}`,
		`{event: damage, between_s: [1.1, 2.9], count: {max: 0}}`,
		`{event: damage, show_number: false, t: 3}`,
		`{event: damage, ability: nova, count: {max: 0}}`,
		`{event: target, target: null, count: {min: 1, max: 1}}`,
		`{event: spawn, agent: cinder-3, count: {max: 0}}`,
		`{event: death, count: {max: 2}}`,
		`{value: agents.boss.hp, gt: 49, lt: 51, eq: 50.00000000001}`,
		`{value: agents.boss.target, eq: null}`,
		`{value: agents.boss.alive, eq: true}`,
		`{value: agents.boss.phase, eq: calm}`,
		`{value: agents.boss.at, eq: [1, 2]}`,
		`{value: agents.0.at.1, eq: 2}`,
		`{value: agents.boss.threat, eq: {}}`,
		`{value: agents.a.b.hp, eq: 1}`,
	} {
		if got := verdict(t, claim); got != "" {
			t.Error(got)
		}
	}
}

func TestClaimsThatFailOrAreRefused(t *testing.T) {
	for claim, want := range map[string]string{
		`{event: death}`:                                     `s.yaml:3:5: FAIL {event: "death"}: the run had no death event`,
		`{event: damage, amount: 8, t: 3}`:                   `the nearest: {ability: "smash", agent: "boss", amount: 7,`,
		`{event: damage, count: {max: 0}}`:                   "it happened 2 times",
		`{event: damage, count: {min: 3}}`:                   "it happened 2 times",
		`{event: target, target: null, t: 0}`:                "it never happened",
		`{event: death, agent: bos, count: {max: 0}}`:        `did you mean "boss"?`,
		`{event: ability, name: smahs, count: {max: 0}}`:     `did you mean "smash"?`,
		`{value: agents.boss.hp, gt: 50}`:                    "it is 50",
		`{value: agents.boss.hp, lt: 50}`:                    "it is 50",
		`{value: agents.boss.hp, eq: null}`:                  "it is 50",
		`{value: agents.boss.hp, eq: "50"}`:                  "it is 50",
		`{value: agents.boss.target, lt: 1}`:                 "it is null",
		`{value: agents.boss.threat, eq: {ann: null}}`:       "it is {}",
		`{value: agents.bos.hp, eq: null}`:                   `agents has no "bos"; did you mean "boss"?`,
		`{value: agents.boss.threat.ann, eq: 0}`:             `agents.boss.threat has no "ann"; it is {}`,
		`{event: daeth, count: {max: 0}}`:                    `error: the combat world has no event "daeth"; did you mean "death"?`,
		`{event: call}`:                                      `no event "call"`,
		`{event: damage, amuont: 1}`:                         `did you mean "amount"?`,
		`{event: death, target: ann}`:                        `the event "death" has no field "target"`,
		`{event: death, count: {mx: 0}}`:                     `did you mean "max"?`,
		`{event: death, count: {}}`:                          "any number of events",
		`{event: death, count: {min: 2, max: 1}}`:            "min is above max",
		`{event: death, between_s: [2, 1]}`:                  "ends before it starts",
		`{event: death, value: agents.boss.hp}`:              `has no field "value"`,
		`{value: agents.boss.hp}`:                            `needs "gt", "lt" or "eq"`,
		`{value: agents.boss.hp, eq: 50, between_s: [0, 1]}`: `has no field "between_s"`,
		`{agent: boss}`:                                      `needs "event" or "value"`,
	} {
		if got := verdict(t, claim); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", claim, got, want)
		}
	}
}
