package species

import (
	"strings"
	"testing"
)

func withTriggers(enter, exit string) (*Record, string) {
	record, findings := decode("behavior: {program: p}\nseasonal:\n  triggers:\n    enter: " + enter + "\n    exit: " + exit)
	return record, findings.Error()
}

func TestAnImpossibleTriggerIsPassedOverWithItsPlaceAndCause(t *testing.T) {
	for enter, want := range map[string]string{
		"{temperature_below_c: 5, days: 0}":                           "5:43: warning: days is 0",
		"{temprature_below_c: 5}":                                     `did you mean "temperature_below_c"`,
		"{day_length_above_h: 24}":                                    "no day has such a length",
		"{any: [{day_length_below_h: 30}]}":                           "day_length_below_h is 30",
		"{all: []}":                                                   "all is empty",
		"{all: [{temperature_below_c: 5}, {temperature_above_c: 9}]}": "both below 5 °C and above 9 °C",
		"{temperature_below_c: 5, day_length_below_h: 9}":             "this makes 2",
		"{temperature_above_c: 8}":                                    "exit is the same as enter",
		"{any: [{temperature_below_c: 5}], days: 4}":                  "days has no meaning beside any",
		"cold": "must be an object",
	} {
		r, findings := withTriggers(enter, "{temperature_above_c: 8}")
		if r == nil || r.Triggers != nil || !strings.Contains(findings, want) || !strings.Contains(findings, "[ImpossibleTrigger]") {
			t.Errorf("%s: want %q, got %s", enter, want, findings)
		}
	}
}

func TestOfTwoTriggersThatHoldTheLaterDecides(t *testing.T) {
	r, findings := withTriggers("{day_length_below_h: 11}", "{temperature_above_c: 8}")
	if findings != "" {
		t.Fatal(findings)
	}
	days, story := []PastDay{{12, 12}, {12, 10}, {12, 10}, {2, 9}, {12, 10}, {12, 10}}, ""
	for i := range days {
		story += map[bool]string{true: "z", false: "."}[r.Triggers.DormantAfter(days[:i+1])]
	}
	if story != ".zzz.." {
		t.Errorf("its days are %s", story)
	}
}
