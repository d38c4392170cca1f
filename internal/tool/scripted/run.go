package scripted

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Failure is an expectation that did not hold.
type Failure struct {
	Pos           document.Pos
	Step          int // from 1
	At            time.Duration
	Key           string // of the expectation: ran, status, ...
	Expected, Got string
}

// Run plays the test up to the first step that fails, since those after it
// would only fail in its wake. trace, unless nil, is told all that happens.
func (t *Test) Run(trace func(now time.Duration, e engine.Event)) []Failure {
	p := newPuppet()
	brain := t.code.NewBrain(t.seed)
	if trace != nil {
		brain.Trace(func(e engine.Event) { trace(brain.Now(), e) })
	}
	runs := map[*program.Node]*routineRun{}
	for _, routine := range t.Program().Routines {
		runs[routine] = &routineRun{}
	}
	return t.play(p, brain, func(s *step, now time.Duration) engine.Status {
		if s.routine != nil {
			return runs[s.routine].tick(p, brain, s.routine, now)
		}
		return brain.Tick(p, now)
	})
}

// memory is what a test reads and writes of a brain, be that the interpreter's or generated code's.
type memory interface {
	Get(key string) program.Value
	Set(key string, value program.Value)
	State() *program.Node
}

func (t *Test) play(p *puppet, brain memory, tick func(*step, time.Duration) engine.Status) []Failure {
	var now time.Duration
	for i, s := range t.steps {
		s.apply(p, brain)
		var status engine.Status
		for range s.Ticks {
			p.ran, p.started, p.halted = p.ran[:0], p.started[:0], p.halted[:0]
			status = tick(&s, now)
			now += t.dt
		}
		failures := s.compare(p, status, brain)
		for j := range failures {
			failures[j].Step, failures[j].At = i+1, now-t.dt
		}
		if len(failures) > 0 {
			return failures
		}
	}
	return nil
}

func (s *step) compare(p *puppet, status engine.Status, brain memory) []Failure {
	var failures []Failure
	check := func(key string, given bool, expected, got string) {
		if given && expected != got {
			failures = append(failures, Failure{Pos: s.doc.At("expect", key).Pos, Key: key, Expected: expected, Got: got})
		}
	}
	list := func(actions []string) string { return "[" + strings.Join(actions, ", ") + "]" }
	set := func(actions []string) string { return list(slices.Sorted(slices.Values(actions))) }
	want := s.Expect
	check("ran", want.Ran != nil, list(want.Ran), list(p.ran))
	check("started", want.Started != nil, list(want.Started), list(p.started))
	check("halted", want.Halted != nil, set(want.Halted), set(p.halted))
	check("status", want.Status != "", want.Status, status.String())
	if want.State != nil {
		got := "no state, as the program is a tree"
		if state := brain.State(); state != nil {
			got = state.Name
		}
		check("state", true, *want.State, got)
	}
	for _, m := range s.doc.Get("expect").Get("bb").Entries() {
		if got := brain.Get(m.Key); got != program.ValueOf(m.Value) {
			failures = append(failures, Failure{Pos: m.Value.Pos, Key: "bb." + m.Key, Expected: m.Value.String(), Got: document.FromValue(got.Go(), m.KeyPos).String()})
		}
	}
	return failures
}

// Describe says what went wrong in the test of that name, on one line.
func (f Failure) Describe(test string) string {
	return document.Printable(fmt.Sprintf("%s: FAIL %q, step %d at %s: %s: expected %s, got %s", f.Pos, test, f.Step, f.At, f.Key, f.Expected, f.Got))
}
