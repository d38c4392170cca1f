//go:build compilers

package gen_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/engine/gen/driver"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// ring is a test of a machine with too many states for TypeScript's blocks to nest.
func ring() fstest.MapFS {
	const size = 120
	var states, transitions []string
	for i := range size {
		states = append(states, fmt.Sprintf("s%d: {tree: {random_selector: [{child: {cond: is_day}}, {child: {do: idle}}]}}", i))
		transitions = append(transitions, fmt.Sprintf("{from: s%d, to: s%d, when: '!is_day'}", i, (i+1)%size))
	}
	text := fmt.Sprintf(`{format: instinct/test, cases: [{program: {id: ring, kind: fsm, initial: s0, states: {%s}, transitions: [%s]},
		steps: [{ticks: %d, expect: {state: s3, started: [idle], halted: [idle]}}]}]}`, strings.Join(states, ", "), strings.Join(transitions, ", "), size+3)
	return fstest.MapFS{"ring.yaml": {Data: []byte(strings.ReplaceAll(text, "\t", " "))}}
}

func TestGeneratedCodeOfAwkwardPrograms(t *testing.T) {
	var report document.Report
	var tests []*scripted.Test
	var programs []*program.Program
	for _, p := range []*pack.Pack{pack.Load(os.DirFS("testdata/awkward"), ""), pack.Load(ring(), "")} {
		for _, file := range p.Files(pack.Test) {
			tests = append(tests, scripted.Load(file, vocab.Of(p), pack.New(), &report)...)
		}
	}
	if report.HasErrors() || len(tests) < 4 {
		t.Fatalf("loaded %d cases: %v", len(tests), report.Findings())
	}
	for _, test := range tests {
		programs = append(programs, test.Program())
		for _, failure := range test.Run(nil) {
			t.Error("the interpreter:", failure.Describe(test.Name))
		}
	}
	for name, language := range gen.Languages {
		t.Run(name, func(t *testing.T) {
			d, err := driver.Build(language, programs, true)
			if err != nil {
				t.Fatal(err)
			}
			for _, test := range tests {
				for _, failure := range test.RunGenerated(d) {
					t.Error(failure.Describe(test.Name))
				}
			}
			if err := d.Close(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestGeneratedCIsTestedWithItsRealRoomForText(t *testing.T) {
	text := fmt.Sprintf(`{format: instinct/test, cases: [{program: {id: p, kind: bt, root: {set: copy, expr: bb.given}},
  steps: [{facts: {bb.given: %s}, expect: {bb: {copy: %s}}}]}]}`, strings.Repeat("é", 40), strings.Repeat("é", 31))
	p := pack.Load(fstest.MapFS{"long.yaml": {Data: []byte(text)}}, "")
	test := scripted.Load(p.All()[0], vocab.Of(p), pack.New(), &document.Report{})[0]
	d, err := driver.Build(gen.Languages["c"], []*program.Program{test.Program()}, true)
	if err != nil {
		t.Fatal(err)
	}
	failures := test.RunGenerated(d)
	if err := d.Close(); err != nil || len(failures) > 0 {
		t.Error(err, failures)
	}
}

// GCC at -O1 gives an error for a call through a pointer to a function that must be inlined.
func TestAnOptimisedCHostMayPassTheTickAsAPointer(t *testing.T) {
	const host = `#include "main.c"
typedef instinct_status tick(guard_brain *, struct guard_host *, int64_t);
static void call(tick *f, guard_brain *brain, struct guard_host *host) { f(brain, host, 0); }
void update(guard_brain *brain, struct guard_host *host) { call(guard_tick, brain, host); }
`
	for _, level := range []string{"-O1", "-O2"} {
		cc := exec.Command("cc", "-std=c99", level, "-I../../../examples/generated/c", "-c", "-o", filepath.Join(t.TempDir(), "host.o"), "-x", "c", "-")
		cc.Stdin = strings.NewReader(host)
		if out, err := cc.CombinedOutput(); err != nil {
			t.Errorf("with %s: %v\n%s", level, err, out)
		}
	}
}
