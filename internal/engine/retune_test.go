package engine_test

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
)

type scout struct{ distanceM, paceMS float64 }

func scoutProgram(t *testing.T, params string) *instinct.Program[*scout] {
	t.Helper()
	v := instinct.NewVocabulary[*scout]("scout")
	v.Number("distance", func(s *scout) float64 { return s.distanceM })
	v.Action("walk", instinct.Action[*scout]{
		Kind: instinct.Durative, Args: []instinct.Arg{{Name: "pace", Default: 1}},
		Tick: func(s *scout, call instinct.Call) instinct.Status {
			s.paceMS = call.Number("pace")
			return instinct.Running
		},
	})
	pack, err := instinct.Load(fstest.MapFS{
		"near.yaml": {Data: []byte("{id: near, kind: bt, params: {near_m: 1}, root: {cond: distance < self.near_m * 2}}")},
		"scout.yaml": {Data: []byte(`{id: scout, kind: bt, params: {` + params + `}, root: {selector: [
			{sequence: [{cond: self.bold}, {subtree: near}, {cond: {chance: "${odds}"}}, {act: {do: walk, pace: "${near_m}"}}]},
			{sequence: [{subtree: near, args: {near_m: 0.5}}, {wait_s: "${pause_s}"}]}]}}`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	program, err := v.Compile(pack, "scout")
	if err != nil {
		t.Fatal(err)
	}
	return program
}

const scoutParams = "near_m: {default: %v, min: 0}, bold: %v, odds: %v, pause_s: %v"

// scoutsDay lists what a brain does and saves at some distances, and then all that its trace tells.
func scoutsDay(program *instinct.Program[*scout]) string {
	var day strings.Builder
	brain := program.NewBrain(1)
	fmt.Fprintln(&day, program.Param("near_m"), program.Param("bold"), program.Param("odds"), program.Param("pause_s"))
	for range 2 {
		for distanceM := 0.5; distanceM < 250; distanceM *= 1.3 {
			s := &scout{distanceM: distanceM}
			status := brain.Tick(s, 0)
			fmt.Fprintf(&day, "%v %s %v %x\n", status, brain.Activity(), s.paceMS, brain.Save(0))
		}
		brain.Trace(func(e instinct.Event) { fmt.Fprintln(&day, e) })
	}
	return day.String()
}

func TestEachTuningOfACrowdActsAndTracesLikeAProgramWrittenWithItsValues(t *testing.T) {
	program := scoutProgram(t, fmt.Sprintf(scoutParams, 5, true, 1, 1))
	for i := range 400 {
		nearM, bold, odds, pauseS := float64(i)/4, i%5 > 0, []float64{1, 0.5}[i%2], []float64{1, 1, 1, 2}[i%4]
		tuned, err := bridge.TuneSharing(program, map[string]any{"near_m": nearM, "bold": bold, "odds": odds, "pause_s": pauseS})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := scoutsDay(tuned), scoutsDay(scoutProgram(t, fmt.Sprintf(scoutParams, nearM, bold, odds, pauseS))); got != want {
			t.Fatalf("tuning %d gives\n%s\nwant\n%s", i, got, want)
		}
		if i%7 == 0 && pauseS == 1 {
			program = tuned // a tuning of a tuning
		}
	}
}

func TestABadValueIsRefusedInTheMidstOfACrowd(t *testing.T) {
	program := scoutProgram(t, fmt.Sprintf(scoutParams, 5, true, 1, 1))
	for i := range 100 {
		if _, err := bridge.TuneSharing(program, map[string]any{"near_m": i}); err != nil {
			t.Fatal(err)
		}
	}
	for code, params := range map[string]map[string]any{
		"ParamOutOfRange": {"near_m": -1}, "ParamTypeMismatch": {"near_m": true}, "ChanceOutOfRange": {"odds": 2},
		"DurationOutOfRange": {"pause_s": 0}, "UnknownParamOverride": {"far_m": 1},
	} {
		if tuned, err := bridge.TuneSharing(program, params); tuned != nil || err == nil || !strings.Contains(err.Error(), code) {
			t.Errorf("%v gives %v, want %s", params, err, code)
		}
	}
}

func TestTuningsThatDifferOnlyInConditionsAndArgumentsAreSmall(t *testing.T) {
	program := scoutProgram(t, fmt.Sprintf(scoutParams, 5, true, 1, 1))
	keptBytes := func(param string) float64 {
		var before, after runtime.MemStats
		kept := make([]*instinct.Program[*scout], 1000)
		runtime.GC()
		runtime.ReadMemStats(&before)
		for i := range kept {
			kept[i], _ = bridge.TuneSharing(program, map[string]any{param: 6 + i})
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
		runtime.KeepAlive(kept)
		return float64(after.HeapAlloc) - float64(before.HeapAlloc)
	}
	if shared, whole := keptBytes("near_m"), keptBytes("pause_s"); shared > whole/2 {
		t.Errorf("they keep %.0f bytes, and whole programs %.0f", shared, whole)
	}
}

func TestACrowdMayBeTunedFromManyGoroutines(t *testing.T) {
	program := scoutProgram(t, fmt.Sprintf(scoutParams, 5, true, 1, 1))
	days := make([]string, 80)
	var all sync.WaitGroup
	for i := range days {
		all.Go(func() {
			tuned, _ := bridge.TuneSharing(program, map[string]any{"near_m": i})
			days[i] = scoutsDay(tuned)
		})
	}
	all.Wait()
	for i, got := range days {
		if want := scoutsDay(scoutProgram(t, fmt.Sprintf(scoutParams, i, true, 1, 1))); got != want {
			t.Fatalf("tuning %d gives\n%s\nwant\n%s", i, got, want)
		}
	}
}

// A host may keep what it has made of an action's arguments under Call.Node.
func TestAHostsTuningHasNodesOfItsOwn(t *testing.T) {
	program := scoutProgram(t, fmt.Sprintf(scoutParams, 5, true, 1, 1))
	if tuned, err := program.Tune(map[string]any{"near_m": 6}); err != nil || tuned.Root() == program.Root() {
		t.Errorf("it shares them, or fails: %v", err)
	}
}
