package engine_test

import (
	"fmt"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	typed "github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// action is one of the test vocabulary's actions.
type action struct {
	name    string
	kind    instinct.ActionKind
	channel string
}

var actions = []action{
	{"blink", instinct.Instant, ""},
	{"fetch", instinct.Finite, ""},
	{"carry", instinct.Finite, ""},
	{"stare", instinct.Durative, ""},
	{"hop", instinct.Instant, "legs"},
	{"walk", instinct.Finite, "legs"},
	{"pace", instinct.Durative, "legs"},
	{"howl", instinct.Finite, "voice"},
}

// event is something that an engine did to a world.
type event struct {
	what   string // start, resume, halt or enter
	id     int
	amount float64
	status instinct.Status
	state  string
}

func (e event) String() string {
	switch e.what {
	case "enter":
		return "enter " + e.state
	case "halt":
		return fmt.Sprintf("halt #%d", e.id)
	}
	return fmt.Sprintf("%s #%d(%v): %v", e.what, e.id, e.amount, e.status)
}

// world is an agent whose facts and results follow from a seed, the tick, and what has been done to
// it. Actions and halts change facts, so an engine that keeps a stale reading goes astray.
type world struct {
	seed, tick uint64
	numbers    [3]float64
	flags      [3]bool
	subjects   [512]int // how many each loop has left, by its id
	events     []event  // this tick's
}

// noise is a number below n that depends only on the seed, the tick and the topic.
func (w *world) noise(topic, n int) int {
	x := w.seed*0x9e3779b97f4a7c15 + w.tick<<24 + uint64(topic)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return int((x ^ x>>31) % uint64(n))
}

// advance begins a tick. Facts change seldom enough for runs to last.
func (w *world) advance() {
	w.tick++
	w.events = w.events[:0]
	if i := w.noise(0, 6); i < len(w.numbers) {
		w.numbers[i] = float64(w.noise(1, 5))
	}
	if i := w.noise(2, 6); i < len(w.flags) {
		w.flags[i] = !w.flags[i]
	}
}

func (w *world) act(kind instinct.ActionKind, id int, amount float64, started bool) instinct.Status {
	e := event{what: "resume", id: id, amount: amount, status: instinct.Running}
	if started {
		e.what = "start"
	}
	switch luck := w.noise(10+2*id, 8); {
	case luck == 0:
		e.status = instinct.Failure
	case kind == instinct.Instant, kind == instinct.Finite && luck < 4:
		e.status = instinct.Success
	}
	switch i := w.noise(11+2*id, 12); {
	case i < 3:
		w.numbers[i] = float64((int(w.numbers[i]) + 2) % 5)
	case i < 6:
		w.flags[i-3] = !w.flags[i-3]
	}
	w.events = append(w.events, e)
	return e.status
}

// halt flips a flag, which gives the same facts whatever the order of several halts.
func (w *world) halt(id int) {
	w.flags[id%3] = !w.flags[id%3]
	w.events = append(w.events, event{what: "halt", id: id})
}

func (w *world) enter(state string) {
	w.flags[0] = !w.flags[0]
	w.events = append(w.events, event{what: "enter", state: state})
}

// enterLoop and leaveLoop change a fact, as a change of subject does.
func (w *world) enterLoop(id int, started bool) bool {
	if started {
		w.subjects[id] = w.noise(10+2*id, 4)
	}
	if w.subjects[id] <= 0 {
		return false
	}
	w.flags[1] = !w.flags[1]
	w.events = append(w.events, event{what: "enter", id: id, state: "a subject"})
	return true
}

func (w *world) leaveLoop(id int) {
	w.flags[1] = !w.flags[1]
	w.events = append(w.events, event{what: "enter", id: id, state: "nobody"})
}

func (w *world) nextSubject(id int) bool {
	w.subjects[id]--
	return w.subjects[id] > 0
}

func (w *world) mood() string { return moods[int(w.numbers[0])] }

func (w *world) above(limit float64) bool { return w.numbers[1] > limit }

func (w *world) liking(mood string) float64 { return w.numbers[len(mood)%3] }

var moods = []string{"calm", "angry", "rather sleepy", "rather sleazy", "bather sleepy"}

// generatedCode is empty, but for the run of these tests that TestGeneratedGoPassesThePropertyTests starts.
var generatedCode []func(*instinct.Vocabulary[*world])

func worldVocabulary() *instinct.Vocabulary[*world] {
	v := instinct.NewVocabulary[*world]("test")
	for i := range 2 {
		v.Field(fmt.Sprint("n", i), func(w *world) any { return &w.numbers[i] })
		v.Field(fmt.Sprint("b", i), func(w *world) any { return &w.flags[i] })
	}
	v.Number("n2", func(w *world) float64 { return w.numbers[2] })
	v.Bool("b2", func(w *world) bool { return w.flags[2] })
	v.Text("self.mood", (*world).mood)
	v.BoolAt("over", (*world).above)
	v.NumberOf("liking", (*world).liking)
	id := func(c engine.Call) int { return int(c.Node().Action.Doc("for").Index(0).Number) }
	target := typed.Arg{Name: "for", Default: typed.ValueOfGo(""), Shape: &shape.Shape{Type: shape.List, Elem: typed.Number.Shape()}}
	bridge.Vocabulary(v).SetLoop(&typed.Action{Args: []typed.Arg{target}}, engine.Loop[*world]{
		Enter: func(w *world, c engine.Call) bool { return w.enterLoop(id(c), c.Started()) },
		Leave: func(w *world, c engine.Call) { w.leaveLoop(id(c)) },
		Next:  func(w *world, c engine.Call) bool { return w.nextSubject(id(c)) },
	})
	v.OnState((*world).enter)
	for _, use := range generatedCode {
		use(v)
	}
	for _, a := range actions {
		v.Action(a.name, instinct.Action[*world]{
			Kind:    a.kind,
			Channel: a.channel,
			Args:    []instinct.Arg{{Name: "id", Default: 0.0}, {Name: "amount", Default: 0.0}},
			Tick: func(w *world, c instinct.Call) instinct.Status {
				return w.act(a.kind, int(c.Number("id")), c.Number("amount"), c.Started())
			},
			Halt: func(w *world, c instinct.Call) { w.halt(int(c.Number("id"))) },
		})
	}
	return v
}
