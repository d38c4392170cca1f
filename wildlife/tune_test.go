package wildlife

import (
	"errors"
	"strings"
	"testing"

	"github.com/instinct/instinct"
)

const (
	singer       = "{act: {do: sing, call: '${call}'}}\nparams: {call: plain, spare: 1}"
	singerRecord = "behavior: {program: own, params: {call: own}}\n"
)

func mustTune(t *testing.T, s *Species, params map[string]any) *Species {
	t.Helper()
	tuned, err := s.Tune(params)
	if err != nil {
		t.Fatal(err)
	}
	return tuned
}

func TestTuningsStackAndOutliveAReload(t *testing.T) {
	f := newFixture(t)
	plain := f.load(singerRecord, singer)
	tuned := mustTune(t, plain, map[string]any{"call": "tuned"})
	again := mustTune(t, tuned, map[string]any{"spare": 2})
	reloaded, err := again.Reload(f.pack(plain.Slug(), singerRecord, singer))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []*Species{plain, tuned, again, reloaded} {
		f.Spawn(s, Spawn{})
	}
	f.run(1)
	if f.count(CallEvent, "own") != 1 || f.count(CallEvent, "tuned") != 3 {
		t.Errorf("got %v", f.events)
	}
}

func TestAPhaseOverridesATuning(t *testing.T) {
	f := newFixture(t)
	s := f.load(singerRecord+"seasonal: {phases: [{name: rut, start: 06-01, end: 06-30, behavior_params: {call: rut}}]}", singer)
	f.Spawn(mustTune(t, s, map[string]any{"call": "tuned"}), Spawn{})
	f.run(1)
	if f.count(CallEvent, "rut") != 1 {
		t.Errorf("got %v", f.events)
	}
}

func TestTunedAnimalsAreOfOneKind(t *testing.T) {
	f := newFixture(t)
	s := f.species("", when("conspecifics_within(5) > 0", "rest", idles)+"\nparams: {spare: 1}")
	a := f.Spawn(s, Spawn{})
	f.Spawn(mustTune(t, s, map[string]any{"spare": 2}), Spawn{})
	f.run(1)
	f.wantDoing(a, "rest")
}

func TestABadTuningIsAnError(t *testing.T) {
	s := newFixture(t).load(singerRecord, singer)
	for want, params := range map[string]map[string]any{"cal": {"cal": "x"}, "Tune": {"call": []any{1}}} {
		tuned, err := s.Tune(params)
		if _, ok := errors.AsType[instinct.Findings](err); tuned != nil || !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v", params, err)
		}
	}
}
