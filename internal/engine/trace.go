package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// EventKind says what an Event reports.
type EventKind string

// What a trace is told, in the order in which it happens.
const (
	Visited    EventKind = "visited"    // a node's tick begins, or a transition is looked at
	Ticked     EventKind = "ticked"     // it is over, with Status; for a transition, success is firing
	Checked    EventKind = "checked"    // one test in the node's condition, with Status
	Started    EventKind = "started"    // an action's run begins
	Halted     EventKind = "halted"     // an action is halted
	Entered    EventKind = "entered"    // a machine enters the state
	Held       EventKind = "held"       // a cooldown refuses, a wait goes on, or a state's dwell holds transitions back
	TimedOut   EventKind = "timed_out"  // a timeout gives up
	Remembered EventKind = "remembered" // a child is passed over, having succeeded earlier in the run
	Scored     EventKind = "scored"     // a utility selector's child has the score Value
	Drawn      EventKind = "drawn"      // a random selector draws the child, whose chance was Value
	Kept       EventKind = "kept"       // a random selector keeps to the child, which is running
	Stored     EventKind = "stored"     // the node writes Value to the blackboard
	Noted      EventKind = "noted"      // the host says something about the node, in Text
)

// Event is one thing that happened in a tick.
type Event struct {
	Kind   EventKind
	Node   *program.Node
	Status Status
	Left   time.Duration // of Held; of TimedOut, the time that was allowed
	Text   string        // of Noted
	Test   *program.Expr // of Checked and Scored
	Value  program.Value
	// Favoured marks a Scored child that is running, and so gets the margin.
	Favoured bool
	// Readings are the values that Test read. The slice is reused.
	Readings []Reading
}

// Reading is the value that a sensor or blackboard key had.
type Reading struct {
	Expr  *program.Expr
	Value program.Value
}

// tracer is what only a brain that has been traced holds.
type tracer struct {
	hooks   [2]func(Event)
	calling *program.Node // the action or loop whose code is running
}

// Trace sets the function that is told of all that the brain does; nil ends
// that. A traced brain runs a second, unabridged compilation of its program,
// on the same state and with the same results.
func (b *Brain[A]) Trace(hook func(Event)) { b.setHook(0, hook) }

// Overhear sets a second hook, for a tool that must not displace the host's.
func (b *Brain[A]) Overhear(hook func(Event)) { b.setHook(1, hook) }

func (b *Brain[A]) setHook(which int, hook func(Event)) {
	if hook == nil && (b.extra == nil || b.extra.trace == nil) {
		return
	}
	r := b.ensureRare()
	if r.tracer == nil {
		r.tracer = &tracer{}
	}
	r.tracer.hooks[which] = hook
	switch first, second := r.tracer.hooks[0], r.tracer.hooks[1]; {
	case first == nil:
		r.trace = second
	case second == nil:
		r.trace = first
	default:
		r.trace = func(e Event) { first(e); second(e) }
	}
	b.startOn(b.Code())
}

// Traced reports whether anyone listens, so that a host need not word notes that nobody reads.
func (b *Brain[A]) Traced() bool { return b.extra != nil && b.extra.trace != nil }

// Note tells the trace something about a node, for explanations. A nil n is the
// action or loop that is being ticked or, outside any, the root.
func (b *Brain[A]) Note(n *program.Node, text string) {
	if !b.Traced() {
		return
	}
	if about := b.own(cmp.Or(n, b.extra.tracer.calling, b.Program().Root)); about != nil {
		b.emit(Event{Kind: Noted, Node: about, Text: text})
	}
}

// noteOn sets the node that notes are about, and returns the one before.
func (b *Brain[A]) noteOn(n *program.Node) (outer *program.Node) {
	if b.extra != nil && b.extra.tracer != nil {
		outer, b.extra.tracer.calling = b.extra.tracer.calling, n
	}
	return outer
}

func (b *Brain[A]) emit(e Event) {
	if b.extra != nil && b.extra.trace != nil {
		b.extra.trace(e)
	}
}

func tracedTest[A any](n *program.Node, e *program.Expr, test func(*Brain[A], A) bool) func(*Brain[A], A) bool {
	return func(b *Brain[A], a A) bool {
		b.extra.readings = b.extra.readings[:0]
		holds, status := test(b, a), Failure
		if holds {
			status = Success
		}
		b.emit(Event{Kind: Checked, Node: n, Status: status, Test: e, Readings: b.extra.readings})
		return holds
	}
}

// Detail gives the reason behind the event, with the values that decided it:
// "distance_to_target (7.2) <= self.attack_range (3) failed".
func (e Event) Detail() string {
	switch {
	case e.Kind == Checked && e.Status == Success:
		return e.Test.Format(e.withValue) + " held"
	case e.Kind == Checked:
		return e.Test.Format(e.withValue) + " failed"
	case e.Kind == Held && e.Node.Kind == program.State:
		return fmt.Sprintf("min_dwell_s holds back transitions of priority 0 or less for %s more", e.Left)
	case e.Kind == Held && e.Node.Kind == program.Wait:
		return fmt.Sprintf("waiting for %s more", e.Left)
	case e.Kind == Scored:
		return e.scoreDetail()
	case e.Kind == Drawn:
		return fmt.Sprintf("drawn, with a chance of %.3g %%", 100*e.Value.Number)
	case e.Kind == Kept:
		return "drawn earlier, and still running"
	case e.Kind == Stored:
		return "bb." + e.Node.BoardKey + " is now " + readable(e.Value)
	case e.Kind == Held:
		return fmt.Sprintf("cooling down for %s more", e.Left)
	case e.Kind == TimedOut:
		return fmt.Sprintf("ran for more than %s", e.Left)
	case e.Kind == Noted:
		return e.Text
	case e.Kind == Remembered:
		return "succeeded earlier in this run"
	}
	return ""
}

func (e Event) withValue(leaf *program.Expr, text string) string {
	value := leaf.Value
	if i := slices.IndexFunc(e.Readings, func(r Reading) bool { return r.Expr == leaf }); i >= 0 {
		value = e.Readings[i].Value
	} else if leaf.Label == "" {
		return text
	}
	return text + " (" + rounded(value, e.decimals()) + ")"
}

const usualDecimals = 3

// decimals is how many it takes to tell the numbers of a test apart, so that no "(0.1) < 0.1" holds.
func (e Event) decimals() int {
	var numbers []float64
	for _, r := range e.Readings {
		numbers = append(numbers, r.Value.Number)
	}
	for part := range e.Test.All() {
		if part.Op == program.OpConst || part.Op == program.OpNeg && part.Args[0].Op == program.OpConst {
			numbers = append(numbers, part.Folded().Value.Number)
		}
	}
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)
	const mostDecimals = 20
	decimals := usualDecimals
	for i := 1; i < len(numbers); i++ {
		for decimals < mostDecimals && roundTo(numbers[i-1], decimals) == roundTo(numbers[i], decimals) {
			decimals++
		}
	}
	return decimals
}

func roundTo(x float64, decimals int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', decimals, 64), 64) // it reads whatever it has written
	return x + 0                                                             // which turns -0 into 0
}

func (e Event) scoreDetail() string {
	text := "scored " + readable(e.Value)
	if e.Test.Op != program.OpConst {
		text += ", from " + e.Test.Format(e.withValue)
	}
	if margin := e.Node.Parent.Amount; e.Favoured && margin != nil {
		text += ", and " + readable(margin.Value) + " more as it is running"
	}
	return text
}

func readable(value program.Value) string { return rounded(value, usualDecimals) }

func rounded(value program.Value, decimals int) string {
	switch {
	case value.Type == program.None:
		return "unset"
	case math.IsInf(value.Number, 1):
		return "infinite"
	}
	value.Number = roundTo(value.Number, decimals)
	return value.String()
}
