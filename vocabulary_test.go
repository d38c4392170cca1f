package instinct_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/instinct/instinct"
)

func TestAHostsVocabularyGetsNoRuleOrHintOfWildlife(t *testing.T) {
	v := instinct.NewVocabulary[*diary]("stage")
	succeed := func(*diary, instinct.Call) instinct.Status { return instinct.Success }
	v.Action("emote", instinct.Action[*diary]{Tick: succeed, Args: []instinct.Arg{{Name: "kind", Default: "", Required: true}}})
	v.Action("stand", instinct.Action[*diary]{Tick: succeed, Kind: instinct.Durative, NeverFails: true})
	for root, want := range map[string]string{
		`{act: {do: emote, kind: ""}}`: "<nil>",
		`{act: {do: emote}}`:           "MissingField",
		`{act: {}}`:                    "as in {do: stand}",
		`{act: 3}`:                     "like {do: stand}",
		`{selector: [3]}`:              "like {act: {do: stand}}",
		`{cond: {tag: a, colour: b}}`:  `"tag" is not a predicate`,
	} {
		pack, _ := instinct.Load(fstest.MapFS{"a.yaml": {Data: []byte("{id: a, kind: bt, root: " + root + "}")}})
		if _, err := v.Compile(pack, "a"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: want %q, got %v", root, want, err)
		}
	}
}
