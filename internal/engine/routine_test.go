package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	typed "github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// actor logs what it is told. The action "call" runs the hook.
type actor struct {
	*engine.Brain[*actor]
	log  []string
	hook func()
}

func (a *actor) say(words ...string) { a.log = append(a.log, strings.Join(words, " ")) }

func (a *actor) part(i int) *typed.Node { return a.Program().Parts()[i] }

// expect checks a result, and the log since the last check.
func (a *actor) expect(t *testing.T, got, want engine.Status, log string) {
	t.Helper()
	if told := strings.Join(a.log, ", "); got != want || told != log {
		t.Errorf("got %v after %q, want %v after %q", got, told, want, log)
	}
	a.log = nil
}

func actorVocabulary(t *testing.T) *engine.Vocabulary[*actor] {
	v := engine.NewVocabulary[*actor]("actor")
	name := []typed.Arg{{Name: "name", Default: typed.ValueOfGo(""), Shape: &shape.Shape{}}}
	add := func(action *typed.Action, result engine.Status) {
		action.Args = name
		err := v.AddAction(action, engine.Action[*actor]{
			Tick: func(a *actor, c engine.Call) engine.Status {
				a.say(c.Text("name"))
				a.Note(nil, "picked")
				if action.Name == "call" {
					a.hook()
				}
				return result
			},
			Halt: func(a *actor, c engine.Call) { a.say("halt", c.Text("name")) },
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	add(&typed.Action{Name: "say"}, engine.Success)
	add(&typed.Action{Name: "call"}, engine.Success)
	add(&typed.Action{Name: "walk", Kind: typed.Durative, Channel: "legs"}, engine.Running)
	v.SetLoop(&typed.Action{Args: []typed.Arg{{Name: "for", Default: typed.ValueOfGo("")}}}, engine.Loop[*actor]{
		Enter: func(a *actor, _ engine.Call) bool { a.say("enter"); return true },
		Leave: func(a *actor, _ engine.Call) { a.say("leave") },
		Next:  func(*actor, engine.Call) bool { return false },
	})
	return v
}

// compileActor gives each of parts a routine of its own, named a, b and so on.
func compileActor(t *testing.T, root string, parts ...string) *engine.Code[*actor] {
	t.Helper()
	use := pack.Use{Program: document.FromValue("main", document.Pos{})}
	for i, text := range parts {
		body, _ := document.Parse("creature.yaml", []byte(text))
		use.Routines = append(use.Routines, typed.Routine{Name: string(rune('a' + i)), Doc: body, Parts: []typed.RoutinePart{{Name: "steps", Body: body}}})
	}
	files := pack.New(pack.Parse("main.yaml", "main.yaml", []byte("{id: main, kind: bt, params: {x: 4}, root: "+root+"}")))
	var report document.Report
	v := actorVocabulary(t)
	code := engine.Compile(func() *typed.Program { return files.Resolve(v.Catalog(), use, &report).Override(nil, &report) }, v.Bindings(), &report)
	if code == nil {
		t.Fatal(report.Findings())
	}
	return code
}

func newActor(t *testing.T, root string, parts ...string) *actor {
	t.Helper()
	return &actor{Brain: compileActor(t, root, parts...).NewBrain(1)}
}

func TestPartsRunBesideTheTreeAndEachOther(t *testing.T) {
	a := newActor(t, "{do: walk, name: main}", `{steps: [{do: say, name: [3, "${x}"]}, {do: walk, name: a}]}`, "{do: walk, name: b}")
	a.expect(t, a.TickPart(a, a.part(0), time.Second), engine.Running, "[3, 4], a")
	if a.Running() != nil || a.Activity() != nil || a.Now() != 0 {
		t.Errorf("a part shows as the tree's: %v, %v, %v", a.Running(), a.Activity(), a.Now())
	}
	a.expect(t, a.Tick(a, time.Second), engine.Running, "main")
	a.expect(t, a.TickPart(a, a.part(1), time.Second), engine.Running, "b")
	a.Stop(a)
	a.expect(t, a.TickPart(a, a.part(0), time.Second), engine.Running, "halt main, a")
	a.StopPart(a, a.part(0))
	a.expect(t, a.TickPart(a, a.part(0), time.Second), engine.Running, "halt a, [3, 4], a")
}

func TestAnActionEndsOnlyTheTickThatItStops(t *testing.T) {
	const calls = "{for: all, steps: [{do: call, name: call}, {do: say, name: on}]}"
	a := newActor(t, calls, calls, "{do: walk, name: b}", "{do: call, name: inner}")
	a.expect(t, a.TickPart(a, a.part(1), 0), engine.Running, "b")
	a.hook = func() { a.Stop(a); a.StopPart(a, a.part(1)) }
	a.expect(t, a.TickPart(a, a.part(0), 0), engine.Success, "enter, call, halt b, on, leave")
	a.expect(t, a.Tick(a, 0), engine.Failure, "enter, call, leave")
	a.hook = func() { a.StopPart(a, a.part(0)) }
	a.expect(t, a.TickPart(a, a.part(0), 0), engine.Failure, "enter, call, leave")
	a.expect(t, a.Tick(a, 0), engine.Success, "enter, call, on, leave")
	a.hook = func() {
		a.hook = func() { a.Stop(a) }
		a.say(a.TickPart(a, a.part(2), 0).String())
	}
	a.expect(t, a.Tick(a, 0), engine.Failure, "enter, call, inner, success, leave")
}

func TestASwitchFromAPartKeepsItsPlace(t *testing.T) {
	const steps = "{steps: [{do: say, name: one}, {repeat: 1, child: {steps: [{do: call, name: two}]}}, {do: say, name: three}]}"
	a := newActor(t, "{do: walk, name: old}", steps)
	next, part := compileActor(t, "{steps: [{do: walk, name: new}]}", steps), a.part(0)
	a.hook = func() { a.Switch(a, next) }
	a.expect(t, a.Tick(a, 0), engine.Running, "old")
	a.expect(t, a.TickPart(a, part, 0), engine.Running, "one, two, halt old")
	a.expect(t, a.TickPart(a, part, 0), engine.Success, "three")
	a.expect(t, a.Tick(a, 0), engine.Running, "new")
}

func TestASwitchFromInsideATickTakesTheNumbersOfAnotherTuningOfACrowd(t *testing.T) {
	const steps = `{for: all, steps: [{do: call, name: call}, {selector: [
		{sequence: [{cond: self.x > 100}, {do: say, name: far}]}, {do: say, name: near}]}]}`
	first := compileActor(t, steps, steps)
	tuned := func(x int) *engine.Code[*actor] {
		return first.Retuned([]*document.Node{document.FromValue(map[string]any{"x": x}, document.Pos{})})
	}
	for x := range 40 { // the later ones share their instructions
		near, far := tuned(5+x), tuned(200+x)
		a := &actor{Brain: near.NewBrain(1)}
		a.hook = func() { a.Switch(a, far) }
		a.expect(t, a.TickPart(a, a.part(0), 0), engine.Running, "enter, call, leave")
		a.expect(t, a.TickPart(a, a.part(0), 0), engine.Success, "enter, far, leave")
		a.hook = func() { a.Switch(a, near) }
		a.expect(t, a.Tick(a, 0), engine.Failure, "enter, call, leave")
		a.expect(t, a.Tick(a, 0), engine.Success, "enter, call, near, leave")
		a.hook = func() { a.Switch(a, first) }
		a.expect(t, a.Tick(a, 0), engine.Failure, "enter, call, leave")
	}
}

func TestARunOfAPartIsSavedWithItsDrawnTime(t *testing.T) {
	const steps = "{steps: [{do: say, name: one}, {wait_s: [1, 100]}, {do: say, name: two}]}"
	a, b := newActor(t, "{do: say}", steps), newActor(t, "{steps: [{wait_s: 1}]}", steps, "{do: say}")
	a.expect(t, a.TickPart(a, a.part(0), 0), engine.Running, "one")
	var archive engine.Archive
	saved := a.Save(&archive)
	b.Restore(b, &archive, &saved, time.Hour)
	for now, status := time.Second, engine.Running; status == engine.Running; now += time.Second {
		status = a.TickPart(a, a.part(0), now)
		b.expect(t, b.TickPart(b, b.part(0), now+time.Hour), status, strings.Join(a.log, ", "))
	}
}

func TestClearingCooldowns(t *testing.T) {
	const once = "{cooldown_s: [50, 60], child: {do: say, name: hi}}"
	a := newActor(t, once, once)
	a.expect(t, a.Tick(a, 0), engine.Success, "hi")
	a.expect(t, a.TickPart(a, a.part(0), 0), engine.Success, "hi")
	a.ClearCooldowns(true)
	a.expect(t, a.Tick(a, 0), engine.Failure, "")
	a.expect(t, a.TickPart(a, a.part(0), 0), engine.Success, "hi")
	a.ClearCooldowns(false)
	a.expect(t, a.Tick(a, 0), engine.Success, "hi")
}

func TestANoteIsAboutTheActionBeingTicked(t *testing.T) {
	a := newActor(t, "{do: say}", "{do: say, name: hi}")
	a.Trace(func(e engine.Event) {
		if e.Kind == engine.Noted {
			a.say(e.Node.Key, e.Detail())
		}
	})
	a.Note(a.Program().Routines[0], "it starts")
	a.expect(t, a.TickPart(a, a.part(0), 0), engine.Success, "a it starts, hi, a/steps/say picked")
}
